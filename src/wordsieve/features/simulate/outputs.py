"""The files that simulations are saved in: their games, a chart, and a tree."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from wordsieve.errors import WordsieveError
from wordsieve.features.simulate.results import Simulation
from wordsieve.files import csv_text, write_whole
from wordsieve.trees.files import write_tree

_FORMATS = ("png", "svg", "pdf")


@dataclass(frozen=True)
class Outputs:
    """Where to save. The chart is checked first, as a simulation may take long."""

    games: Path | None
    tree: Path | None
    plot: Path | None

    def __post_init__(self) -> None:
        if self.plot:
            _chart_format(self.plot)

    def write(self, results: Mapping[str, Simulation]) -> list[Path]:
        """Save each strategy's games and their chart, and the first one's tree."""
        if self.games:
            rows = (
                (name, game.answer, len(game.guesses), int(game.won), " ".join(game.guesses))
                for name, result in results.items()
                for game in result.rows
            )
            heading = ("strategy", "answer", "length", "won", "guesses")
            write_whole(self.games, csv_text([heading, *rows]))
        if self.plot:
            write_whole(self.plot, _chart(results, _chart_format(self.plot)))
        if self.tree:
            write_tree(next(iter(results.values())).tree(), self.tree)
        return list(filter(None, vars(self).values()))


def _chart_format(path: Path) -> str:
    """The format that a file's name asks for. Raises if no such chart can be drawn."""
    if (suffix := path.suffix.lower().removeprefix(".")) not in _FORMATS:
        raise WordsieveError(f"A chart's file ends in .png, .svg or .pdf, unlike '{path.name}'.")
    if not find_spec("matplotlib"):
        raise WordsieveError(
            "A chart needs matplotlib. Install wordsieve with its extra: pip install '.[plot]'"
        )
    return suffix


def _chart(results: Mapping[str, Simulation], form: str) -> bytes:
    """Bars side by side, with each strategy's average in the legend."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes, width = figure.subplots(), 0.8 / len(results)
    for place, (name, result) in enumerate(results.items()):
        shift = (place + 0.5) * width - 0.4
        label = f"{name}: {result.average:.3f} on average, {result.lost:,} lost".replace("$", r"\$")
        lengths = [length + shift for length in result.histogram]
        axes.bar(lengths, list(result.histogram.values()), width, label=label)
    axes.set(xlabel="Guesses", ylabel="Games")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper left", frameon=False)
    drawn = io.BytesIO()
    figure.savefig(drawn, format=form, dpi=150)
    return drawn.getvalue()
