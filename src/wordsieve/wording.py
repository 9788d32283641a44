"""Figures and words as sentences have them."""

from collections.abc import Sequence


def count(number: int, noun: str) -> str:
    """A number and its noun: `1 word`, `2,315 words`, `3 guesses`."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"


def words_left(likely: int, remaining: int) -> str:
    """The count that every screen shows: `63 likely words`, or `5 words` if none is rare."""
    return count(likely, "likely word" if likely < remaining else "word")


def percent(chance: float) -> str:
    """A chance as a percentage, never rounded to impossible or to certain."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1 - 1e-9:
        return ">99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"


def risk(chance: float) -> str:
    """A chance of losing. Even a tiny one can decide a ranking, so it keeps its first digit."""
    if 0 < chance < 0.00001:
        return "<0.001%"
    return f"{100 * chance:.1g}%" if chance < 0.001 else percent(chance)


def some(words: Sequence[str], most: int, total: int | None = None) -> str:
    """The first few words, and how many more there are. `total` also counts any hidden words."""
    shown = ", ".join(words[:most])
    more = (total or len(words)) - most
    return f"{shown} and {more:,} more" if len(words) > most else shown


def either(choices: Sequence[str]) -> str:
    """`A`, `A or B`, `A, B or C`."""
    return " or ".join(filter(None, [", ".join(choices[:-1]), choices[-1]]))
