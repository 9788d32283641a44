"""The player's record."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from wordsieve.features.record.lesson import Lesson, lesson, ordinary_games
from wordsieve.features.record.summary import Stats, guesses_taken, pool_of
from wordsieve.files import csv_text
from wordsieve.store.games import COLUMNS, FinishedGame, finished_games, flat
from wordsieve.store.totals import IMPORTED, stored_totals

__all__ = ["IMPORTED"]


@dataclass(frozen=True)
class OpenerRecord:
    """How a first word has served, on one board. A loss counts as the limit plus one."""

    word: str
    played: int
    won: int
    average: float


@dataclass(frozen=True)
class Record(Stats):
    """The record over all games, in each kind, and after each opener; the most played first."""

    kinds: dict[str, Stats]
    pools: dict[str, Stats]
    """The kinds by their plain names, with each list's daily word apart."""
    openers: tuple[OpenerRecord, ...]
    lesson: Lesson | None
    """The costliest habit, if there are enough graded games to tell."""


def record(*, kind: str | None = None) -> Record:
    """The player's finished games, added up: all, or those of a `kind` such as `daily`."""
    games, totals = games_of(kind), stored_totals(kind and kind.lower())
    by_kind = _grouped(games, lambda game: game.kind)
    by_pool = _grouped(games, pool_of)
    kinds, pools = (
        {name: Stats.of(own) for name, own in each.items()} for each in (by_kind, by_pool)
    )
    if totals:
        kinds[IMPORTED] = pools["Imported totals"] = Stats.of((), totals)
    ordinary = ordinary_games(games)
    openers = (
        OpenerRecord(word, len(own), sum(g.won for g in own), fmean(map(guesses_taken, own)))
        for word, own in _grouped(ordinary, lambda game: game.guesses[0]).items()
    )
    return Record(
        **vars(Stats.of(games, totals)),
        kinds=kinds,
        pools=pools,
        openers=(*openers,),
        lesson=lesson(games),
    )


def games_of(kind: str | None) -> list[FinishedGame]:
    """The finished games of a kind, as a player may type it, or all of them. Oldest first."""
    return finished_games(kind and kind.lower())


def _grouped(
    games: Sequence[FinishedGame], name: Callable[[FinishedGame], str]
) -> dict[str, list[FinishedGame]]:
    groups: dict[str, list[FinishedGame]] = {}
    for game in games:
        groups.setdefault(name(game), []).append(game)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


def export_csv(*, kind: str | None = None) -> str:
    """Every game, as CSV."""
    return csv_text([COLUMNS, *(flat(game).values() for game in games_of(kind))])


def export_json(*, kind: str | None = None) -> dict[str, object]:
    """Every game, as one object for JSON."""
    rows = [
        flat(game) | {"answers": game.answers, "guesses": game.guesses, "won": game.won}
        for game in games_of(kind)
    ]
    totals = list(map(vars, stored_totals(kind and kind.lower())))
    return {"games": rows, "totals": totals} if totals else {"games": rows}
