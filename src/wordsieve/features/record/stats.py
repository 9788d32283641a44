"""The player's record."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from wordsieve.features.record.summary import Stats, guesses_taken, pool_name
from wordsieve.files import csv_text
from wordsieve.store.games import COLUMNS, FinishedGame, finished_games, flat
from wordsieve.store.totals import IMPORTED, Totals, stored_totals


@dataclass(frozen=True)
class KindChoice:
    """One kind of game, such as `daily` or `boards-4`, or null for all."""

    kind: str | None = None

    def games(self) -> list[FinishedGame]:
        """The finished games of that kind, oldest first."""
        return finished_games(self.kind and self.kind.lower())

    def totals(self) -> list[Totals]:
        """The totals imported from other sites, which are a kind of their own."""
        return stored_totals(self.kind and self.kind.lower())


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


def record(request: KindChoice) -> Record:
    """The player's finished games, added up."""
    games, totals = request.games(), request.totals()
    by_kind = _grouped(games, lambda game: game.kind)
    by_pool = _grouped(games, lambda game: pool_name(game.kind, game.list_name, game.length))
    kinds, pools = (
        {name: Stats.of(own) for name, own in each.items()} for each in (by_kind, by_pool)
    )
    if totals:
        kinds[IMPORTED] = pools["Imported totals"] = Stats.of((), totals)
    ordinary = [game for game in games if game.guesses and not re.search(r"absurd|\d", game.kind)]
    openers = (
        OpenerRecord(word, len(own), sum(g.won for g in own), fmean(map(guesses_taken, own)))
        for word, own in _grouped(ordinary, lambda game: game.guesses[0]).items()
    )
    return Record(**vars(Stats.of(games, totals)), kinds=kinds, pools=pools, openers=(*openers,))


def _grouped(
    games: Sequence[FinishedGame], name: Callable[[FinishedGame], str]
) -> dict[str, list[FinishedGame]]:
    groups: dict[str, list[FinishedGame]] = {}
    for game in games:
        groups.setdefault(name(game), []).append(game)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def export_csv(request: KindChoice) -> str:
    """Every game, as CSV."""
    return csv_text([COLUMNS, *(flat(game).values() for game in request.games())])


def export_json(request: KindChoice) -> dict[str, object]:
    """Every game, as one object for JSON."""
    rows = [
        flat(game) | {"answers": game.answers, "guesses": game.guesses, "won": game.won}
        for game in request.games()
    ]
    totals = list(map(vars, request.totals()))
    return {"games": rows, "totals": totals} if totals else {"games": rows}
