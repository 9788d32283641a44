"""What the finished games add up to."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Self

from wordsieve.store.games import FinishedGame
from wordsieve.store.totals import Totals


@dataclass(frozen=True)
class Stats:
    """A player's record. A streak is a run of wins; in daily games, of days won."""

    played: int
    won: int
    streak: int
    best_streak: int
    histogram: dict[int, int]
    """How many games were won in each number of guesses."""
    average_guesses: float | None
    """Over the games won."""
    average_skill: float | None
    """Over the games reviewed."""

    @classmethod
    def of(cls, games: Sequence[FinishedGame], totals: Sequence[Totals] = ()) -> Self:
        """The record of these games, which come oldest first, and of other sites' totals."""
        wins = Counter(len(game.guesses) for game in games if game.won)
        histogram = sum((Counter(each.histogram) for each in totals), wins)
        skills = [game.skill for game in games if game.skill is not None]
        streaks = list(_streaks(games))
        return cls(
            played=len(games) + sum(each.played for each in totals),
            won=wins.total() + sum(each.won for each in totals),
            streak=streaks[-1] if games else max((each.streak for each in totals), default=0),
            best_streak=max(streaks + [each.best_streak for each in totals]),
            histogram=dict(sorted(histogram.items())),
            average_guesses=fmean(histogram, list(histogram.values())) if histogram else None,
            average_skill=fmean(skills) if skills else None,
        )


def _streaks(games: Sequence[FinishedGame]) -> Iterator[int]:
    """The streak after each game, and then today."""
    daily, run, last = all(game.kind.startswith("daily") for game in games), 0, None
    for game in games:
        gap = (game.day - last).days if daily and game.day and last else 1
        run = 0 if not game.won else 1 if gap > 1 else max(run + (gap == 1), 1)
        last = game.day
        yield run
    yield 0 if daily and last and (datetime.date.today() - last).days > 1 else run
