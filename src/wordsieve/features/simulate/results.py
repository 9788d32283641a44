"""What a simulation found: its games and their figures."""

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

    games: int
    total: int
    """Guesses summed over the games."""
    average: float
    lost: int
    """How many games passed the limit."""
    histogram: dict[int, int]
    """How many games took each number of guesses."""
    standard_error: float
    """Of the average, if these games are taken as a sample."""
    lost_games: tuple[str, ...]
    """Their answers."""
    rows: tuple[PlayedGame, ...] = field(repr=False)
    """Each game, in the order of its answers."""

    @classmethod
    def of(cls, rows: Sequence[PlayedGame]) -> "Simulation":
        """The figures of these games."""
        lengths = [len(game.guesses) for game in rows]
        lost = sorted(game.answer for game in rows if not game.won)
        return cls(
            games=len(rows),
            total=sum(lengths),
            average=fmean(lengths),
            lost=len(lost),
            histogram=dict(sorted(Counter(lengths).items())),
            standard_error=_standard_error(lengths),
            lost_games=tuple(lost),
            rows=tuple(rows),
        )

    def difference(self, other: "Simulation") -> tuple[float, float]:
        """The guesses a game beyond another's, answer by answer, and their standard error."""
        if [game.answer for game in self.rows] != [game.answer for game in other.rows]:
            raise WordsieveError("Only simulations of the same answers can be compared.")
        gaps = [len(a.guesses) - len(b.guesses) for a, b in zip(self.rows, other.rows, strict=True)]
        return fmean(gaps), _standard_error(gaps)

    def tree(self) -> Tree:
        """The strategy as it played these games, which must be of one board."""
        if any(game.guesses[-1] != game.answer for game in self.rows):
            raise WordsieveError("A tree covers games of one board, each played to its answer.")
        return Tree.from_games(game.guesses for game in self.rows)


def _standard_error(sample: Sequence[int]) -> float:
    return stdev(sample) / math.sqrt(len(sample)) if len(sample) > 1 else 0.0
