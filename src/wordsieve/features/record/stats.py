"""The player's record."""

from collections import Counter
from dataclasses import dataclass

from wordsieve.features.record.summary import Stats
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
class Record(Stats):
    """The record over all games, and in each kind."""

    kinds: dict[str, Stats]


def record(request: KindChoice) -> Record:
    """The player's finished games, added up."""
    games, totals = request.games(), request.totals()
    most_played = Counter(game.kind for game in games).most_common()
    kinds = {kind: Stats.of([g for g in games if g.kind == kind]) for kind, _ in most_played}
    if totals:
        kinds[IMPORTED] = Stats.of((), totals)
    return Record(**vars(Stats.of(games, totals)), kinds=kinds)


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
