"""What a request is about: which puzzle, and what its player wants of advice."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace

from wordsieve.engine.position import Position
from wordsieve.library.lists import forgetting, load_list
from wordsieve.readers.reading import Reading
from wordsieve.rules.feedback import Clue
from wordsieve.rules.game import Variant
from wordsieve.rules.modes import Mode
from wordsieve.words.everyday import absurd_list, widened
from wordsieve.words.games import UNNAMED, NamedGame
from wordsieve.words.past_answers import day_of_puzzle
from wordsieve.words.wordlist import WordList


@dataclass(frozen=True)
class Wishes:
    """What a player wants of advice."""

    familiar: bool | None = False
    """Only words that most people know. None leaves it to the list's custom."""
    safest: bool = False
    """The fewest lost words first, and speed second."""
    avoid: tuple[str, ...] = ()
    """Words that the site refused."""


NO_WISHES = Wishes()


@dataclass(frozen=True)
class Puzzle:
    """The named game, its words, its rules and its day."""

    words: WordList
    game: NamedGame = UNNAMED
    mode: Mode = Mode.NORMAL
    max_guesses: int | None = None
    """None for the usual limit."""
    boards: int = 1
    absurd: bool = False
    day: datetime.date | None = None
    """None unless it is known. It is never worked out from the answer, since answers repeat."""
    remembers: bool = False
    """Whether NYT's answers before that day, or else before today, are to weigh on `words`."""

    @property
    def variant(self) -> Variant:
        """The kind of game."""
        return Variant.of(self.boards, self.absurd)

    def weighted(self) -> WordList:
        """The list as advice sees it. Past answers are read afresh, as more may have come."""
        if self.absurd:
            return absurd_list(self.words)
        return load_list(self.words.name, date=self.day) if self.remembers else self.words

    def without_memory(self) -> "Puzzle":
        """The puzzle as a player sees it who remembers no past answer."""
        return replace(self, words=forgetting(self.words), remembers=False)

    def with_reading(self, reading: Reading) -> "Puzzle":
        """The puzzle with the day and the mode that a screenshot or share text shows."""
        hard = reading.hard and self.boards == 1 and self.mode is Mode.NORMAL
        day = self.day or day_of_puzzle(reading.nyt_number)
        return replace(self, day=day, mode=self.game.hard if hard else self.mode)

    def position(self, *boards: Iterable[Clue], wishes: Wishes = NO_WISHES) -> Position:
        """The position after these clues, one sequence for each board; with none, the start."""
        words = self.weighted()
        position = Position.of(
            words,
            *(boards or [()] * self.boards),
            mode=self.mode,
            max_guesses=self.max_guesses,
            absurd=self.absurd,
            familiar=words.prefers_familiar if wishes.familiar is None else wishes.familiar,
            safest=wishes.safest,
        )
        if self.variant is Variant.SEVERAL and words.open:
            # One board's unlisted answer must not stop the advice on all the others.
            position = replace(position, words=widened(words, position.boards))
        return replace(position, game=self.game, day=self.day).avoiding(wishes.avoid)
