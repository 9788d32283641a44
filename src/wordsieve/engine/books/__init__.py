"""Results that were searched in advance. A book is a JSON file here, written by a script.

It has an entry for each game that it covers, under the key of that game's start. So a list is known
by its contents, and an exported copy finds its entry too.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from wordsieve.engine.position import Position
from wordsieve.files import write_whole
from wordsieve.words import nyt
from wordsieve.words.past_answers import PastAnswers
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

FOLDER = Path(__file__).parent


class BookEntry(NamedTuple):
    """What a book has on one game."""

    content: Any
    any_history: bool
    """Whether it stands for `nyt` on any day. Its figures are then those of `shipped_weights`."""


def look_up(book: str, position: Position) -> BookEntry | None:
    """The entry for this position's game, whatever has been played in it."""
    entries = read(book)
    if content := entries.get(key(position)):
        return BookEntry(content, any_history=False)
    weighted_by_day = position.words.dated and position.words.likely
    if weighted_by_day and (content := entries.get(any_history_key(position))):
        return BookEntry(content, any_history=True)
    return None


def key(position: Position) -> str:
    """The key of the game's start. No book loses a likely word, so `safest` shares its entries."""
    unplayed = ((),) * len(position.boards)
    return replace(position, boards=unplayed, safest=False).search_key


def any_history_key(position: Position) -> str:
    """The key that `nyt` has on every day, and whichever words the player avoids."""
    return key(replace(position, words=_on_no_day(position.words)))


@cache
def shipped_weights() -> WordList:
    """`nyt` as a fresh install weighs it."""
    history = PastAnswers.with_shipped({})
    return nyt.weighted(history, len(history.undated))


@cache
def read(book: str) -> dict[str, Any]:
    """A book's entries by key."""
    return dict(json.loads((FOLDER / f"{book}.json").read_text("ascii")))


def write(book: str, entries: Mapping[str, Any]) -> None:
    """Replace a book. Each entry gets a line, so that a change to one is easy to see."""
    lines = (f'"{name}":{json.dumps(entries[name], separators=(",", ":"))}' for name in entries)
    write_whole(FOLDER / f"{book}.json", "{\n" + ",\n".join(sorted(lines)) + "\n}\n")
    read.cache_clear()


@lru_cache(maxsize=8)
def _on_no_day(words: WordList) -> WordList:
    every = shipped_list("nyt").guesses
    return replace(words, answers=every, guesses=every, weights=None, likely=nyt.likely_words())
