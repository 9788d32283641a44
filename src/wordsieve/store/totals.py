"""The totals that a player brought along from another site, which keeps no single games."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from wordsieve.store.database import damaged, query, transaction

IMPORTED = "imported"
"""The kind under which they count."""


@dataclass(frozen=True, kw_only=True)
class Totals:
    """One site's count of a player's games."""

    source: str
    played: int
    won: int
    streak: int
    best_streak: int
    histogram: dict[int, int]


def stored_totals(kind: str | None = None) -> list[Totals]:
    """Each source's totals, unless another kind of game is asked for."""
    rows = query("SELECT source, counts FROM totals ORDER BY source", since=2)
    return [totals_of(*row) for row in rows if kind in (None, IMPORTED)]


def totals_of(source: str, counts: str) -> Totals:
    """A row of the table."""
    try:
        fields = json.loads(counts)
        histogram = {int(n): int(games) for n, games in fields.pop("histogram").items()}
        numbers = {name: int(value) for name, value in fields.items()}
        return Totals(source=source, histogram=histogram, **numbers)
    except (ValueError, TypeError, LookupError, AttributeError):
        raise damaged("the imported totals in it make no sense") from None


def store_totals(totals: Sequence[Totals]) -> None:
    """Keep these in place of any from the same sources."""
    with transaction() as database:
        for each in totals:
            counts = {name: value for name, value in vars(each).items() if name != "source"}
            database.execute("REPLACE INTO totals VALUES (?, ?)", (each.source, json.dumps(counts)))
