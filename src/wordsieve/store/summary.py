"""What the finished games add up to, and their export."""

import csv
import datetime
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Self

from wordsieve.store.games import COLUMNS, FinishedGame, finished_games, flat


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
    def of(cls, games: Sequence[FinishedGame]) -> Self:
        """The record of these games, which come oldest first."""
        wins = [len(game.guesses) for game in games if game.won]
        skills = [game.skill for game in games if game.skill is not None]
        streaks = list(_streaks(games))
        return cls(
            played=len(games),
            won=len(wins),
            streak=streaks[-1],
            best_streak=max(streaks),
            histogram=dict(sorted(Counter(wins).items())),
            average_guesses=fmean(wins) if wins else None,
            average_skill=fmean(skills) if skills else None,
        )


def _streaks(games: Sequence[FinishedGame]) -> Iterator[int]:
    """The streak after each game, and then today."""
    daily, run, last = all(game.day for game in games), 0, None
    for game in games:
        gap = (game.day - last).days if daily and game.day and last else 1
        run = 0 if not game.won else 1 if gap > 1 else max(run + (gap == 1), 1)
        last = game.day
        yield run
    yield 0 if daily and last and (datetime.date.today() - last).days > 1 else run


def stats(kind: str | None = None) -> Stats:
    """The record in one kind of game, or in all."""
    return Stats.of(finished_games(kind))


def stats_by_kind(games: Sequence[FinishedGame]) -> dict[str, Stats]:
    """The record in each kind of game, the most played first."""
    kinds = Counter(game.kind for game in games).most_common()
    return {kind: Stats.of([game for game in games if game.kind == kind]) for kind, _ in kinds}


def games_csv(games: Sequence[FinishedGame]) -> str:
    """The games as CSV, with a header."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(map(flat, games))
    return text.getvalue()


def games_record(games: Sequence[FinishedGame]) -> dict[str, object]:
    """The games as one object for JSON."""
    rows = [flat(g) | {"answers": g.answers, "guesses": g.guesses, "won": g.won} for g in games]
    return {"games": rows}
