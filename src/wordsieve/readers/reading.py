"""What share text or a screenshot shows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import zip_longest

from wordsieve.errors import ReadError
from wordsieve.rules.feedback import Clue, Pattern
from wordsieve.words.games import UNNAMED, NamedGame

NYT_GAME = "wordle"


@dataclass(frozen=True)
class Row:
    """One row of a board. Most share text has colours but no word."""

    word: str | None
    pattern: Pattern
    doubtful: tuple[int, ...] = ()
    """The places, from 0, of tiles that may have been misread."""

    def covered_note(self, number: int) -> str:
        """What to say of this row, if a picture hides its word."""
        if self.doubtful:
            return (
                f"Row {number} is covered, so neither its word nor all its colours could be read."
            )
        return f"The letters of row {number} are covered or cut off, so only its colours were read."


@dataclass(frozen=True)
class Reading:
    """The rows of each board, and what was written around them."""

    boards: tuple[tuple[Row, ...], ...]
    number: int | None = None
    hard: bool = False
    notes: tuple[str, ...] = ()
    game: str | None = None
    """The `name` of a named game, or what any other game calls itself, in lower case."""

    @property
    def nyt_number(self) -> int | None:
        """The number, if it is that of a day at NYT. Every other game counts its own."""
        classic = len(self.boards) == 1 and all(len(row.pattern) == 5 for row in self.boards[0])
        return self.number if self.game == NYT_GAME and classic else None

    @property
    def unspelled(self) -> list[int]:
        """The numbers, from 1, of the rows whose word no board shows."""
        across = enumerate(zip_longest(*self.boards), 1)
        return [number for number, rows in across if not any(row and row.word for row in rows)]

    def with_words(self, words: Mapping[int, str]) -> "Reading":
        """The reading with the player's word for each of these rows."""
        boards = tuple(
            tuple(_spelled(row, number, words.get(number)) for number, row in enumerate(rows, 1))
            for rows in self.boards
        )
        return replace(self, boards=boards)

    def clues(self, game: NamedGame = UNNAMED) -> tuple[tuple[Clue, ...], ...]:
        """Each board's clues. Raises if a row has no word."""
        return tuple(
            tuple(_clue(row, number, game) for number, row in enumerate(rows, 1))
            for rows in self.boards
        )


def _spelled(row: Row, number: int, word: str | None) -> Row:
    if word and not row.word and row.doubtful:
        raise ReadError(f"The colours of row {number} are covered too. Type the game's clues.")
    return Row(word, row.pattern) if word else row


def _clue(row: Row, number: int, game: NamedGame) -> Clue:
    if row.word is None:
        raise ReadError(
            f"Row {number} shows colours but no word. Give a text or a picture that shows "
            f"every word, or type the clues, with this one as WORD:{row.pattern}."
        )
    return Clue(row.word, game.as_meant(row.word, row.pattern))
