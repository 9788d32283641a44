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
    """The best openers, or the best reply to a pattern of the best opener."""
    if position.max_guesses != BOOK_GUESSES or len(position.clues) > 1:
        return None
    words = position.words
    # A list is known by its words, so an exported copy finds its page too.
    page = _pages().get(f"{words.fingerprint} {position.mode}")
    if page is None and words.name == DEFAULT_LIST and words.likely:
        page = _pages().get(f"{ANY_HISTORY} {position.mode}")
    if page is None:
        return None
    exact = Quality.ESTIMATE if words.weights else Quality.PROVEN
    if not position.clues:
        rows, quality = page["openers"], Quality(page["quality"])
    elif reply := page["replies"].get(str(position.clues[0])):
        rows, quality = reply, exact
    else:
        return None
    suggestions = tuple(
        Suggestion(word, expected, 0.0, word in position.candidates[0], exact)
        for word, expected in rows.items()
    )
    return Entry(suggestions, quality)


@cache
def _pages() -> dict[str, Any]:
    pages: dict[str, Any] = json.loads(files(__package__).joinpath("book.json").read_text("ascii"))
    return pages
