"""What the finished games add up to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Self

from wordsieve import clock
from wordsieve.features.record.lesson import standing
from wordsieve.rules.game import Variant
from wordsieve.store.games import FinishedGame
from wordsieve.store.kinds import Kind
from wordsieve.store.totals import Totals
from wordsieve.words.games import stored_game
from wordsieve.words.shipped import DEFAULT_LIST

_ORIGINS = {"real": "Played elsewhere", "daily": "Our daily", "chosen": "Chosen word"}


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
    average_score: float | None
    """Guesses in every ordinary game of one board. A loss counts as the limit plus one."""
    average_par: float | None
    """What ordinary players take, over the games that have a par."""
    standing: str | None
    """The player's guesses in just those games beside that, as a sentence."""
    average_skill: float | None
    """Over the games reviewed, as are the next three."""
    average_luck: float | None
    solver_average: float | None
    """The solver's guesses against the same answers. A loss counts as the limit plus one."""
    average_beside_solver: float | None
    """The player's guesses in just those games, counted in the same way."""

    @classmethod
    def of(cls, games: Sequence[FinishedGame], totals: Sequence[Totals] = ()) -> Self:
        """The record of these games, which come oldest first, and of other sites' totals."""
        wins = Counter(len(game.guesses) for game in games if game.won)
        histogram = sum((Counter(each.histogram) for each in totals), wins)
        # Earlier releases graded in another way, so their grades count only until new ones come.
        graded = [game for game in games if game.costs] or games
        compared = [game for game in graded if game.solver is not None]
        streaks = list(_streaks(games))
        return cls(
            played=len(games) + sum(each.played for each in totals),
            won=wins.total() + sum(each.won for each in totals),
            streak=streaks[-1] if games else max((each.streak for each in totals), default=0),
            best_streak=max(streaks + [each.best_streak for each in totals]),
            histogram=dict(sorted(histogram.items())),
            average_guesses=fmean(histogram, list(histogram.values())) if histogram else None,
            average_score=_mean(guesses_taken(g) for g in games if g.variant is Variant.ORDINARY),
            average_par=_mean(game.par for game in games),
            standing=standing([guesses_taken(game) - game.par for game in games if game.par]),
            average_skill=_mean(game.skill for game in graded),
            average_luck=_mean(game.luck for game in graded),
            solver_average=_mean(game.solver for game in compared),
            average_beside_solver=_mean(map(guesses_taken, compared)),
        )


def guesses_taken(game: FinishedGame) -> int:
    """A loss counts as the limit plus one."""
    return len(game.guesses) if game.won else game.max_guesses + 1


def pool_of(game: FinishedGame) -> str:
    """The name of the statistics that a game counts in."""
    if game.kind.origin == "real" and game.game not in ("", "wordle"):
        return stored_game(game.game).title
    return pool_name(game.kind, game.list_name, game.length)


def pool_name(kind: Kind, list_name: str, length: int) -> str:
    """What a player calls a kind of game. Each list and length has a daily word of its own."""
    if kind.absurd and kind.origin == "random":
        return "Absurd"
    parts = [_ORIGINS.get(kind.origin, kind.origin.capitalize())]
    if kind.variant is not Variant.ORDINARY:
        parts.append("absurd" if kind.absurd else f"{kind.boards} boards")
    if kind.origin == "daily" and list_name != DEFAULT_LIST:
        parts.append(list_title(list_name, length))
    return ", ".join(parts)


def list_title(name: str, length: int) -> str:
    """A list's name, with its length if that is not the usual one."""
    return name if length == 5 else f"{name}, {length} letters"


def _mean(figures: Iterable[float | None]) -> float | None:
    known = [figure for figure in figures if figure is not None]
    return fmean(known) if known else None


def _streaks(games: Sequence[FinishedGame]) -> Iterator[int]:
    """The streak after each game, and then today."""
    daily, run, last = all(game.kind.origin == "daily" for game in games), 0, None
    for game in games:
        gap = (game.day - last).days if daily and game.day and last else 1
        run = 0 if not game.won else 1 if gap > 1 else max(run + (gap == 1), 1)
        last = game.day
        yield run
    yield 0 if daily and last and (clock.today() - last).days > 1 else run
