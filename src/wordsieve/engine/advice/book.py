"""First moves searched in advance, so that a game's first suggestion is immediate.

scripts/build_book.py writes them. Each is a guess with its average; none loses a likely word.
"""

import json
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality, Suggestion
from wordsieve.words.shipped import DEFAULT_LIST

BOOK_GUESSES = 6
ANY_HISTORY = "nyt with any history"


class Entry(NamedTuple):
    """The book's guesses for a position, and whether the first is proven to be the best."""

    suggestions: tuple[Suggestion, ...]
    quality: Quality


def look_up(position: Position) -> Entry | None:
    """The best openers or, on a fixed list, the best reply to a pattern of the first."""
    weighted = bool(position.words.weights)
    if (weighted and position.clues) or not (averages := _averages(position)):
        return None
    exact = Quality.ESTIMATE if weighted else Quality.PROVEN
    suggestions = tuple(
        Suggestion(word, average, 0.0, word in position.candidates[0], exact)
        for word, average in averages.items()
    )
    return Entry(suggestions, exact if position.clues else Quality(_page(position)["quality"]))


def safe_guess(position: Position) -> str | None:
    """A guess that loses no likely word. Under other weights it is still safe, if not the best."""
    return next(iter(_averages(position)), None)


def _averages(position: Position) -> dict[str, float]:
    if position.max_guesses != BOOK_GUESSES or len(position.clues) > 1:
        return {}
    page = _page(position)
    averages: dict[str, float] = (
        page["replies"].get(str(position.clues[0]), {}) if position.clues else page["openers"]
    )
    return averages


def _page(position: Position) -> dict[str, Any]:
    # A list is known by its words, so an exported copy finds its page too.
    words = position.words
    nyt = words.name == DEFAULT_LIST and words.likely
    for key in (words.fingerprint, ANY_HISTORY) if nyt else (words.fingerprint,):
        if page := _pages().get(f"{key} {position.mode}"):
            return page
    return {"openers": {}, "replies": {}}


@cache
def _pages() -> dict[str, dict[str, Any]]:
    return dict(json.loads(files(__package__).joinpath("book.json").read_text("ascii")))
