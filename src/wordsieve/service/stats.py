"""The player's record."""

from dataclasses import dataclass

from wordsieve import store
from wordsieve.store import Stats
from wordsieve.store.totals import Totals, stored_totals

__all__ = ["Stats"]


@dataclass(frozen=True)
class KindChoice:
    """One kind of game, such as `daily` or `boards-4`, or null for all."""

    kind: str | None = None

    def games(self) -> list[store.FinishedGame]:
        """The finished games of that kind, oldest first."""
        return store.finished_games(self.kind and self.kind.lower())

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
    return Record(**vars(Stats.of(games, totals)), kinds=store.stats_by_kind(games, totals))


def export_csv(request: KindChoice) -> str:
    """Every game, as CSV."""
    return store.games_csv(request.games())


def export_json(request: KindChoice) -> dict[str, object]:
    """Every game, as one object for JSON."""
    return store.games_record(request.games(), request.totals())
