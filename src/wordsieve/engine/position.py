"""Everything that a player knows, and so all that a strategy may see."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from wordsieve.engine.keys import as_searched, key_of
from wordsieve.errors import InvalidClueError, WordsieveError
from wordsieve.rules.feedback import Clue, Pattern
from wordsieve.rules.game import MAX_GUESSES, Variant, guess_limit
from wordsieve.rules.modes import Mode
from wordsieve.words.games import UNNAMED, NamedGame
from wordsieve.words.wordlist import WordList

LOSS_PRICES = {Mode.NORMAL: 300, Mode.HARD: 100, Mode.STRICT: 100}
"""The guesses that advice counts for a lost game, where it accepts one at all. In hard mode some
rare words are lost whatever is played, and a higher price slows every game to save a few."""


@dataclass(frozen=True)
class Position:
    """The clues on each board, and the rules in force. A solved board takes no more clues."""

    words: WordList
    boards: tuple[tuple[Clue, ...], ...]
    mode: Mode
    max_guesses: int
    absurd: bool = False
    familiar: bool = False
    """The player wants only words that most people know."""
    safest: bool = False
    """The player wants the fewest lost words, and only then speed."""
    game: NamedGame = field(default=UNNAMED, compare=False)
    """This and `day` say which puzzle it is. No search reads them, so no key includes them."""
    day: datetime.date | None = field(default=None, compare=False)

    @classmethod
    def of(
        cls,
        words: WordList,
        *boards: Iterable[Clue],
        mode: Mode | str = Mode.NORMAL,
        max_guesses: int | None = None,
        absurd: bool = False,
        familiar: bool = False,
        safest: bool = False,
    ) -> Self:
        """A checked position, from one sequence of clues for each board."""
        folded = tuple(
            tuple(Clue(words.word(clue.word), clue.pattern) for clue in clues) for clues in boards
        ) or ((),)
        if absurd and max_guesses is None:
            max_guesses = MAX_GUESSES  # The real game has no limit.
        limit = guess_limit(len(folded), Mode(mode), max_guesses)
        if absurd and len(folded) > 1:
            raise WordsieveError("The absurd game has one board.")
        _check_rows(folded)
        return cls(words, folded, Mode(mode), limit, absurd, familiar, safest)

    @cached_property
    def key(self) -> str:
        """A short name for every field, with the list's contents but not its name or notes."""
        return key_of(self)

    @property
    def search_key(self) -> str:
        """A key that leaves out what no search reads. Books and checkpoints are stored under it."""
        return key_of(replace(self, words=as_searched(self.words)))

    @property
    def variant(self) -> Variant:
        """The kind of game."""
        return Variant.of(len(self.boards), self.absurd)

    @property
    def clues(self) -> tuple[Clue, ...]:
        """The first board's clues: all of them, in the ordinary game."""
        return self.boards[0]

    @property
    def played(self) -> tuple[str, ...]:
        """The guesses so far."""
        return tuple(clue.word for clue in max(self.boards, key=len))

    @property
    def guesses_left(self) -> int:
        """Zero or less once the game is out of guesses."""
        return self.max_guesses - len(self.played)

    @property
    def unlimited(self) -> bool:
        """Whether this is the absurd game as it is really played, with no limit to speak of."""
        return self.absurd and self.max_guesses == MAX_GUESSES

    @property
    def solved(self) -> tuple[bool, ...]:
        """Whether each board is solved."""
        return tuple(bool(clues) and clues[-1].solved for clues in self.boards)

    @property
    def over(self) -> bool:
        """Whether the game is won or out of guesses."""
        return all(self.solved) or self.guesses_left <= 0

    @cached_property
    def candidates(self) -> tuple[tuple[str, ...], ...]:
        """For each board, the answers that fit its clues, alphabetically."""
        words = self.words
        return tuple(tuple(words.trie.pruned(c)) if c else words.answers for c in self.boards)

    @cached_property
    def weight(self) -> float:
        """The summed weight of the first board's candidates: a total over this is an average."""
        return sum(map(self.words.weight, self.candidates[0]))

    def avoiding(self, refused: Iterable[str]) -> Self:
        """The same position without these words, which can be neither guess nor answer."""
        return replace(self, words=self.words.without(frozenset(map(self.words.word, refused))))

    def after(self, word: str, *patterns: Pattern | None) -> Self:
        """The position one guess later: a pattern for each board, None for a solved one."""
        boards = tuple(
            clues if pattern is None else (*clues, Clue(word, pattern))
            for clues, pattern in zip(self.boards, patterns, strict=True)
        )
        return replace(self, boards=boards)


def _check_rows(boards: tuple[tuple[Clue, ...], ...]) -> None:
    played = [clue.word for clue in max(boards, key=len)]
    for number, clues in enumerate(boards, 1):
        board = f"Board {number}" if len(boards) > 1 else "The game"
        for row, clue in enumerate(clues, 1):
            if clue.word != played[row - 1]:
                raise InvalidClueError(f"Row {row} must have the same word on every board.")
            if clue.solved and row < len(clues):
                raise InvalidClueError(f"{board} was solved in row {row}, so no row can follow.")
        if len(clues) < len(played) and not (clues and clues[-1].solved):
            raise InvalidClueError(f"{board} is not solved, so row {len(clues) + 1} needs colours.")
