"""The totals that a player brought along from another site, which keeps no single games."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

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

    def could_grow_into(self, later: "Totals") -> bool:
        """Whether playing on could have turned these totals into those: no count ever falls."""
        return (
            _site(self.source) == _site(later.source)
            and self.won <= later.won
            and self.played - self.won <= later.played - later.won
            and self.best_streak <= later.best_streak
            and all(games <= later.histogram.get(n, 0) for n, games in self.histogram.items())
        )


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


def merge_totals(given: Sequence[Totals]) -> tuple[int, list[str]]:
    """Keep these beside the stored totals, or in place of their own earlier state.

    Returns how many games that added, and a note on each decision.
    """
    added, notes = 0, []
    with transaction():
        unmatched = stored_totals()
        for new in given:
            alike = (t for t in unmatched if t.could_grow_into(new) or new.could_grow_into(t))
            old = min(alike, key=lambda t: abs(t.played - new.played), default=None)
            if old is None:
                if unmatched:
                    notes.append(
                        f"The totals of {new.played:,} games cannot have grown from any kept "
                        "before, so they count beside them."
                    )
                _store(replace(new, source=_free_name(new.source)))
                added += new.played
                continue
            unmatched.remove(old)
            if new.played > old.played:
                _store(replace(new, source=old.source))
                added += new.played - old.played
            verb = "replace" if new.played > old.played else "add nothing to"
            notes.append(f"The totals {verb} those of {old.played:,} games kept before.")
    return added, notes


def _site(source: str) -> str:
    """A second set of totals in one site's format is stored as `nyt-2`."""
    return re.sub(r"-\d+$", "", source)


def _free_name(source: str) -> str:
    taken = {totals.source for totals in stored_totals()}
    numbered = (f"{_site(source)}-{number}" for number in count(2))
    return next(name for name in numbered if name not in taken) if source in taken else source


def _store(totals: Totals) -> None:
    counts = {name: value for name, value in vars(totals).items() if name != "source"}
    with transaction() as database:
        database.execute("REPLACE INTO totals VALUES (?, ?)", (totals.source, json.dumps(counts)))
