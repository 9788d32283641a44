"""The record of one game in `solve`, which follows its board as that is mended."""

from contextlib import suppress
from typing import TYPE_CHECKING

from wordsieve.cli.render import console
from wordsieve.errors import WordsieveError
from wordsieve.request.resolve import Request

if TYPE_CHECKING:
    from wordsieve.features.review.results import Review


class Keeper:
    """Keeps a finished game under one id. The record's code loads only when a game ends."""

    def __init__(self) -> None:
        self._id: str | None = None
        self._was_new = False

    def keep(self, request: Request, *, graded: bool, unasked: bool = False) -> None:
        """Put the game in the record, and say so."""
        from wordsieve.features.record.keeping import keep_game

        kept = keep_game(request.position, mends=self._id, unasked=unasked)
        self._was_new = kept.saved or (self._was_new and kept.id == self._id)
        self._id = kept.id
        console.show(kept.message if kept.id else f"{kept.message} To replace them, type save.")
        if graded and kept.id and request.position.guesses_left >= 0:
            self.review(request)

    def keep_unasked(self, request: Request, *, graded: bool) -> None:
        """A store that fails must not get in the way of the game."""
        try:
            self.keep(request, graded=graded, unasked=True)
        except WordsieveError as error:
            console.notice(f"This game was not saved. {error}")

    def take_back(self) -> None:
        """The row that ended the game was a slip. A game that was there before stays."""
        if self._id and self._was_new:
            from wordsieve.features.record.past import remove_game

            with suppress(WordsieveError):
                remove_game(self._id)
            self._id = None

    def review(self, request: Request) -> "Review":
        """Grade the game. If it is in the record, its grades go there too."""
        from wordsieve.features.review.entered import Entered, review_entered
        from wordsieve.features.review.recorded import record_grades

        graded = review_entered(request.puzzle, request.wishes, Entered(request.boards))
        if self._id:
            record_grades(self._id, graded)
        return graded
