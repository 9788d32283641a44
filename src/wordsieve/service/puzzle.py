"""The options that requests share. A request inherits only those that it honours."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeAlias, TypeVar

from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.library.lists import load_list
from wordsieve.readers.clues import parse_clues
from wordsieve.readers.reading import Reading
from wordsieve.rules.feedback import LENGTHS, Clue
from wordsieve.rules.game import MAX_BOARDS
from wordsieve.rules.modes import Mode
from wordsieve.service.games import game_options
from wordsieve.settings import setting
from wordsieve.words.everyday import absurd_list
from wordsieve.words.history import FIRST_DAY, past_date
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList

# Python and the terminal may hand over a loaded list. JSON can only name one.
if TYPE_CHECKING:
    Words: TypeAlias = str | WordList
else:
    Words = str
Length = Annotated[int, LENGTHS]
Boards = Annotated[int, range(1, MAX_BOARDS + 1)]
Count = Annotated[int, range(1, 2**31)]
Request = TypeVar("Request", bound="ListChoice")


@dataclass(frozen=True, kw_only=True)
class ListChoice:
    """Which words."""

    game: str | None = None
    """A site's game, such as `termo`. It fills in the options that are not given."""
    list: Words | None = None
    """The name of a shipped or added list; never a path. By default the game's, or `nyt`."""
    length: Length | None = None
    first: str | None = None
    """The letter that the answer and every guess start with, as in Sutom."""

    def __post_init__(self) -> None:
        filled = game_options(self.game, vars(self)) if self.game else {}
        for name, value in filled.items():
            object.__setattr__(self, name, value)
        # From here on the other fields say it all, also in a copy that changes one of them.
        object.__setattr__(self, "game", None)
        object.__setattr__(self, "list", self.list or DEFAULT_LIST)

    def words(self) -> WordList:
        """The list, with no regard to NYT's past answers."""
        words = self.list
        if not isinstance(words, WordList):
            words = load_list(words, length=self.length, history=False)
        elif self.length not in (None, words.length):
            raise WordsieveError(f"This list has no words of {self.length} letters.")
        return words.starting_with(self.first) if self.first else words

    def as_a(self, kind: type[Request], **more: Any) -> Request:
        """Another kind of request, with the options that the two share."""
        shared = {field.name for field in fields(self)} & {field.name for field in fields(kind)}
        return kind(**{name: getattr(self, name) for name in shared} | more)


@dataclass(frozen=True, kw_only=True)
class Dated(ListChoice):
    """Which words, and which of NYT's past answers are known."""

    date: datetime.date | None = None
    """The day of an archive puzzle."""
    history: bool = True
    """Whether past answers count as less likely, on a list that has them."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.date and self.date < FIRST_DAY:
            raise WordsieveError(
                f"The first puzzle was on {FIRST_DAY}. Give a later day with {setting('date')}."
            )

    @property
    def dated(self) -> bool:
        """Whether the puzzle's day bears on its words."""
        return self.history and isinstance(self.list, str) and self.words().dated

    def weighted(self) -> WordList:
        """The list as it stood on the puzzle's day. A loaded list has its own day."""
        words = self.words()
        as_handed_over = isinstance(self.list, WordList) and self.history and not self.date
        if as_handed_over or not words.dated:
            return words
        return load_list(words.name, date=self.date, history=self.history)


@dataclass(frozen=True, kw_only=True)
class Rules(ListChoice):
    """Which words, and which rules."""

    mode: Mode = Mode.NORMAL
    max_guesses: int | None = None
    """By default, boards + 5."""


@dataclass(frozen=True, kw_only=True)
class Puzzle(Dated, Rules):
    """The words, the day and the rules: all that it takes to make a position."""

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


@dataclass(frozen=True, kw_only=True)
class Familiar(ListChoice):
    """Which words, and whether to keep to the familiar ones."""

    familiar: bool | None = None
    """Only words that most people know. By default, on the lists of other languages alone."""

    @property
    def keeps_familiar(self) -> bool:
        """The player's wish, or else the list's custom."""
        return self.words().prefers_familiar if self.familiar is None else self.familiar


@dataclass(frozen=True, kw_only=True)
class Player(Puzzle, Familiar):
    """A puzzle, and what its player wants of advice."""

    safest: bool = False
    """The fewest lost words first, and speed second."""
    avoid: Sequence[str] = ()
    """Words that the site refused."""

    def position(self, *boards: Iterable[Clue], absurd: bool = False) -> Position:
        position = super().position(*boards, absurd=absurd)
        wished = replace(position, familiar=self.keeps_familiar, safest=self.safest)
        return wished.avoiding(self.avoid)


@dataclass(frozen=True, kw_only=True)
class Rows(ListChoice):
    """Which words, and the rows played so far."""

    clues: Sequence[str] = ()
    """Rows as the command line takes them: `crane:bybbg`, or `crane:bybbg,bbbbb,-`."""
    boards: Boards | None = None
    """Needed only while there are no clues."""
    absurd: bool = False


@dataclass(frozen=True, kw_only=True)
class Turn(Player, Rows):
    """A game so far, and its player's wishes."""

    @cached_property
    def now(self) -> Position:
        """The position that the clues have reached."""
        boards = parse_clues(self.clues, self.words(), self.boards)
        return self.position(*boards, absurd=self.absurd)


@dataclass(frozen=True, kw_only=True)
class Midgame(Puzzle):
    """A game of one board so far, in which any legal word may be played."""

    clues: Sequence[str] = ()
    """Rows such as `crane:bybbg`."""

    @cached_property
    def now(self) -> Position:
        """The position that the clues have reached."""
        return self.position(*parse_clues(self.clues, self.words(), 1))
