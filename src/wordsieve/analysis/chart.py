"""A chart of how many guesses each strategy took."""

import io
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from wordsieve.analysis.simulation import Simulation
from wordsieve.errors import WordsieveError

_FORMATS = ("png", "svg", "pdf")


def chart_format(path: Path) -> str:
    """The format that a file's name asks for. Raises if no such chart can be drawn."""
    if (suffix := path.suffix.lower().removeprefix(".")) not in _FORMATS:
        raise WordsieveError(f"A chart's file ends in .png, .svg or .pdf, unlike '{path.name}'.")
    if not find_spec("matplotlib"):
        raise WordsieveError(
            "A chart needs matplotlib. Install wordsieve with its extra: pip install '.[plot]'"
        )
    return suffix


def chart(results: Mapping[str, Simulation], form: str) -> bytes:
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
