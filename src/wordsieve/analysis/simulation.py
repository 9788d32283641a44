"""What a simulation found: its games, their figures, and the forms in which they are saved."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, stdev

from wordsieve.engine.tree import Tree
from wordsieve.errors import WordsieveError


@dataclass(frozen=True)
class PlayedGame:
    """One game. On several boards, `answer` has a word for each, with spaces between."""

    answer: str
    guesses: tuple[str, ...]
    won: bool


@dataclass(frozen=True)
class Simulation:
    """How the games went. A lost game is played on, and counts its real length."""

    histogram: dict[int, int]
    """How many games took each number of guesses."""
    lost_games: tuple[str, ...]
    """The answers of the games that passed the limit."""
    rows: tuple[PlayedGame, ...] = field(default=(), repr=False)
    """Each game, in the order of its answers."""

    @classmethod
    def of(cls, rows: Sequence[PlayedGame]) -> "Simulation":
        """The figures of these games."""
        lengths = Counter(len(game.guesses) for game in rows)
        lost = sorted(game.answer for game in rows if not game.won)
        return cls(dict(sorted(lengths.items())), tuple(lost), tuple(rows))

    @property
    def games(self) -> int:
        """How many games were played."""
        return sum(self.histogram.values())

    @property
    def total(self) -> int:
        """Guesses summed over the games."""
        return sum(length * games for length, games in self.histogram.items())

    @property
    def average(self) -> float:
        """Guesses a game."""
        return self.total / self.games

    @property
    def lost(self) -> int:
        """How many games passed the limit."""
        return len(self.lost_games)

    @property
    def standard_error(self) -> float:
        """Of the average, if these games are taken as a sample."""
        spread = sum(n * (length - self.average) ** 2 for length, n in self.histogram.items())
        return math.sqrt(spread / max(self.games - 1, 1) / self.games)

    def difference(self, other: "Simulation") -> tuple[float, float]:
        """The guesses a game beyond another's, answer by answer, and their standard error."""
        if [game.answer for game in self.rows] != [game.answer for game in other.rows]:
            raise WordsieveError("Only simulations of the same answers can be compared.")
        gaps = [len(a.guesses) - len(b.guesses) for a, b in zip(self.rows, other.rows, strict=True)]
        return fmean(gaps), stdev(gaps) / math.sqrt(len(gaps)) if gaps[1:] else 0.0

    def tree(self) -> Tree:
        """The strategy as it played these games, which must be of one board."""
        if any(game.guesses[-1] != game.answer for game in self.rows):
            raise WordsieveError("A tree covers games of one board, each played to its answer.")
        return Tree.from_games(game.guesses for game in self.rows)
