"""First moves searched in advance, so that a game's first suggestion is immediate.

scripts/build_book.py writes them. Each is a guess with its average; none loses a likely word.
"""

import json
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality, Suggestion
from wordsieve.words import nyt
from wordsieve.words.history import History
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList

BOOK_GUESSES = 6
ANY_HISTORY = "nyt with any history"
_BLANK: dict[str, Any] = {"openers": {}, "replies": {}}


def look_up(position: Position) -> list[Suggestion]:
    """The best openers or, on a fixed list, the best reply to a pattern of the first.

    The first has the quality of the choice, and the others that of their figures.
    """
    weighted, page = bool(position.words.weights), _page(position)
    if weighted and position.clues:
        return []
    exact = Quality.ESTIMATE if weighted else Quality.PROVEN
    lost = None if weighted else 0
    found = [
        Suggestion(word, average, 0.0, False, exact, lost=lost, certain=not weighted)
        for word, average in _averages(position).items()
    ]
    if found and not position.clues:
        found[0] = replace(found[0], quality=Quality(page["quality"]))
    return found


def safe_guess(position: Position) -> str | None:
    """A guess that loses no likely word. Under other weights it is still safe, if not the best."""
    return next(iter(_averages(position)), None)


def basis(position: Position) -> Position:
    """The position with the weights behind the book's figures, so that others can be compared."""
    if position.clues or _page(position).get("weights") != ANY_HISTORY:
        return position
    refused = frozenset(shipped_weights().guesses).difference(position.words.guesses)
    return replace(position, words=shipped_weights().without(refused))


@cache
def shipped_weights() -> WordList:
    """`nyt` as a fresh install weighs it."""
    history = History.with_shipped({})
    return nyt.weighted(history, len(history.undated))


def page_name(key: str, position: Position) -> str:
    """A page's name in the book."""
    return f"{key} {position.mode}{' familiar' * position.familiar}"


def _averages(position: Position) -> dict[str, float]:
    page = _page(position)
    averages: dict[str, float] = (
        page["replies"].get(str(position.clues[0]), {}) if position.clues else page["openers"]
    )
    return {word: average for word, average in averages.items() if word in position.words}


def _page(position: Position) -> dict[str, Any]:
    if position.max_guesses != BOOK_GUESSES or len(position.clues) > 1 or position.absurd:
        return _BLANK
    # A list is known by its words, so an exported copy finds its page too.
    words, keys = position.words, [position.words.fingerprint]
    if words.name == DEFAULT_LIST and words.likely:
        keys.append(ANY_HISTORY)
    for key in keys:
        if page := _pages().get(page_name(key, position)):
            return page | {"weights": key}
    return _BLANK


@cache
def _pages() -> dict[str, dict[str, Any]]:
    return dict(json.loads(files(__package__).joinpath("book.json").read_text("ascii")))
