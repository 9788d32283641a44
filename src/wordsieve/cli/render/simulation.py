"""Simulations on the screen."""

from collections.abc import Mapping

from wordsieve import wording
from wordsieve.cli.render import console
from wordsieve.features.simulate.results import Simulation

_LOSSES_NAMED = 10


def show_one(result: Simulation, *, sampled: bool) -> None:
    """The figures. Over every answer the average is exact, and so has no standard error."""
    error = f" (standard error {result.standard_error:.3f})" if sampled and result.games > 1 else ""
    named = wording.some(result.lost_games, _LOSSES_NAMED)
    console.show_facts(
        {
            "Games": f"{result.games:,}",
            "Total": wording.count(result.total, "guess"),
            "Average": f"{result.average:.4f}{error}",
            "Lost": f"{result.lost:,} ({named})" if result.lost else "0",
        }
    )
    console.show("", console.histogram(result.histogram))


def show_several(results: Mapping[str, Simulation]) -> None:
    """A row for each strategy, with its paired difference from the first."""
    first = next(iter(results.values()))
    grid = console.table("Strategy", "Total", "Average", "Worst", "Lost", "Difference", "Error")
    for name, result in results.items():
        gap, error = result.difference(first)
        figures = [f"{result.total:,}", f"{result.average:.4f}", str(max(result.histogram))]
        paired = [] if result is first else [f"{gap:+.4f}", f"{error:.4f}"]
        grid.add_row(name, *figures, f"{result.lost:,}", *paired)
    console.show(grid)
    games = wording.count(first.games, "game")
    console.show(
        f"The same {games} for each. Error is the difference's standard error.", style="dim"
    )
