"""First moves searched in advance, so that a game's first suggestion is immediate.

scripts/build_book.py writes them. Each is a guess with its average; none loses a likely word.
"""

from dataclasses import replace
from typing import Any

from wordsieve.engine import books
from wordsieve.engine.position import Position
from wordsieve.engine.results import Doubt, Quality, Suggestion

BOOK = "openings"


def look_up(position: Position) -> list[Suggestion]:
    """The best openers or, on a fixed list, the best reply to a pattern of the first.

    The first has the quality of the choice, and the others that of their figures.
    """
    weighted, entry = bool(position.words.weights), _entry(position)
    if entry is None or (weighted and position.clues):
        return []
    doubts = Doubt.NARROW_SEARCH | Doubt.UNCOUNTED if weighted else Doubt.NONE
    lost = None if weighted else 0
    found = [
        Suggestion(word, average, 0.0, False, doubts, lost=lost)
        for word, average in _averages(position, entry.content).items()
    ]
    if found and not position.clues:
        found[0] = found[0].doubted(Doubt.unless_exact(entry.content["quality"] == Quality.PROVEN))
    return found


def safe_guess(position: Position) -> str | None:
    """A guess that loses no likely word. Under other weights it is still safe, if not the best."""
    entry = _entry(position)
    return next(iter(_averages(position, entry.content)), None) if entry else None


def basis(position: Position) -> Position:
    """The position with the weights behind the book's figures, so that others can be compared."""
    entry = None if position.clues else _entry(position)
    if entry is None or not entry.any_history:
        return position
    shipped = books.shipped_weights()
    refused = frozenset(shipped.guesses).difference(position.words.guesses)
    return replace(position, words=shipped.without(refused))


def _entry(position: Position) -> books.BookEntry | None:
    return books.look_up(BOOK, position) if len(position.clues) <= 1 else None


def _averages(position: Position, content: dict[str, Any]) -> dict[str, float]:
    """The book's guesses here, less those that the player avoids."""
    clues = position.clues
    averages = content["replies"].get(str(clues[0]), {}) if clues else content["openers"]
    return {word: average for word, average in averages.items() if word in position.words}
