"""Which words, rules and day a question is about. Every position is made here."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Self, TypeAlias

from wordsieve.catalog import load_list
from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.readers.clues import parse_clues
from wordsieve.readers.reading import Reading
from wordsieve.rules.feedback import LENGTHS, Clue
from wordsieve.rules.game import MAX_BOARDS
from wordsieve.rules.modes import Mode
from wordsieve.settings import setting
from wordsieve.words.everyday import secrets
from wordsieve.words.history import FIRST_DAY, past_date
from wordsieve.words.shipped import DEFAULT_LIST, LANGUAGE_LISTS
from wordsieve.words.wordlist import WordList

# Python and the terminal may hand over a loaded list. JSON can only name one.
if TYPE_CHECKING:
    Words: TypeAlias = str | WordList
else:
    Words = str
Length = Annotated[int, LENGTHS]
Boards = Annotated[int, range(1, MAX_BOARDS + 1)]


@dataclass(frozen=True, kw_only=True)
class ListChoice:
    """Which words."""

    list: Words = DEFAULT_LIST
    """The name of a shipped or added list; never a path."""
    length: Length | None = None

    def words(self) -> WordList:
        """The list, with no regard to NYT's past answers."""
        if isinstance(self.list, WordList):
            return self.list
        return load_list(self.list, length=self.length, history=False)


@dataclass(frozen=True, kw_only=True)
class Rules(ListChoice):
    """Which words, and which rules."""

    mode: Mode = Mode.NORMAL
    max_guesses: int | None = None
    """By default, boards + 5."""


@dataclass(frozen=True, kw_only=True)
class Puzzle(Rules):
    """The rules, and which of NYT's past answers are known."""

    date: datetime.date | None = None
    """The day of an archive puzzle."""
    history: bool = True
    """Whether past answers count as less likely, on the list `nyt`."""

    def __post_init__(self) -> None:
        if self.date and self.date < FIRST_DAY:
            raise WordsieveError(
                f"The first puzzle was on {FIRST_DAY}. Give a later day with {setting('date')}."
            )

    @property
    def dated(self) -> bool:
        """Whether the puzzle's day bears on its words."""
        return self.history and isinstance(self.list, str) and self.words().name == DEFAULT_LIST

    def weighted(self) -> WordList:
        """The list as it stood on the puzzle's day."""
        return load_list(date=self.date) if self.dated else self.words()

    def of_reading(self, reading: Reading) -> Self:
        """The puzzle with the day and the mode that a screenshot or share text shows."""
        hard = reading.hard and len(reading.boards) == 1 and self.mode == Mode.NORMAL
        date = self.date or past_date(reading.nyt_number)
        return replace(self, date=date, mode=Mode.HARD if hard else self.mode)

    def position(self, *boards: Iterable[Clue], absurd: bool = False) -> Position:
        """These clues, checked. NYT's past answers bear on the ordinary game alone."""
        if absurd:
            words = absurd_list(self.words())
        else:
            words = self.words() if len(boards) > 1 else self.weighted()
        return Position.of(
            words, *boards, mode=self.mode, max_guesses=self.max_guesses, absurd=absurd
        )

    def typed(
        self, rows: Sequence[str] = (), boards: int | None = None, *, absurd: bool = False
    ) -> Position:
        """The position after rows as a player types them."""
        return self.position(*parse_clues(rows, self.words(), boards), absurd=absurd)


@dataclass(frozen=True, kw_only=True)
class Player(Puzzle):
    """A puzzle, and what its player wants of advice."""

    familiar: bool | None = None
    """Only words that most people know. By default, on the lists of other languages alone."""
    safest: bool = False
    """The fewest lost words first, and speed second."""
    avoid: Sequence[str] = ()
    """Words that the site refused."""

    def position(self, *boards: Iterable[Clue], absurd: bool = False) -> Position:
        position = super().position(*boards, absurd=absurd)
        # Nobody knows those sites' dictionaries, so an obscure word may well be refused.
        familiar = position.words.name in LANGUAGE_LISTS if self.familiar is None else self.familiar
        return replace(position, familiar=familiar, safest=self.safest).avoiding(self.avoid)


@dataclass(frozen=True, kw_only=True)
class Turn(Player):
    """A game so far."""

    clues: Sequence[str] = ()
    """Rows as the command line takes them: `crane:bybbg`, or `crane:bybbg,bbbbb,-`."""
    boards: Boards | None = None
    """Needed only while there are no clues."""
    absurd: bool = False

    def now(self) -> Position:
        """The position that the clues have reached."""
        return self.typed(self.clues, self.boards, absurd=self.absurd)


@lru_cache(maxsize=8)
def absurd_list(words: WordList) -> WordList:
    """The list as the absurd game sees it: a dictionary's answers shrink to the everyday ones."""
    if not words.likely and words.name not in ("nyt", "uk"):
        return words
    return replace(words, answers=secrets(words), weights=None, likely=frozenset())
