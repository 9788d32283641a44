"""Whole strategies for `nyt` that lose no word, or in hard mode few, found in advance.

scripts/build_safe_book.py writes them. A node is `[guess, {pattern: node}]`. A pattern is left out
if it leaves one word, which is then the next guess, or only words that are lost.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from wordsieve.engine import books
from wordsieve.engine.position import Position
from wordsieve.rules.feedback import groups
from wordsieve.words.wordlist import WordList

BOOK = "safest"


def guess(position: Position) -> str | None:
    """The strategy's next guess, if the game has followed it so far."""
    node = _node(position)
    return node[0] if node else None


def lengths(position: Position) -> dict[str, int]:
    """Each candidate's guesses from here; one more than are left if it is lost."""
    left = position.guesses_left
    won = {game[-1]: len(game) for game in games(position) if len(game) <= left}
    return {word: won.get(word, left + 1) for word in position.candidates[0]}


def games(position: Position) -> list[tuple[str, ...]]:
    """The guesses from here of each game that the strategy plays to its end."""
    node = _node(position)
    return list(_games(node, position.candidates[0])) if node else []


def _games(node: list[Any], words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    word, replies = node
    for pattern, group in groups(word, words).items():
        if group == [word]:
            yield (word,)
        elif pattern in replies or len(group) == 1:
            reply = replies.get(pattern, [group[0], {}])
            yield from ((word, *game) for game in _games(reply, group))


def bare(position: Position) -> Position:
    """The position without what makes no difference to the words that a strategy wins."""
    return replace(position, words=_unweighted(position.words), familiar=False)


@lru_cache(maxsize=8)
def _unweighted(words: WordList) -> WordList:
    return replace(words, weights=None, likely=frozenset())


def _node(position: Position) -> list[Any] | None:
    entry = books.look_up(BOOK, bare(position))
    node: list[Any] | None = entry.content if entry else None
    for clue in position.clues:
        node = node[1].get(clue.pattern) if node and node[0] == clue.word else None
    return node
