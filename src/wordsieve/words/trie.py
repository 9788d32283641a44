"""The candidate filter: a trie of words that clues prune."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from wordsieve.rules.feedback import GREEN, Clue


class Trie:
    """One node, and the words below it.

    `word` is the word that ends here, if any, and `possible` says whether it can still be the
    answer. Branches grow on first visit, so those that a clue cuts are never built.
    """

    __slots__ = ("_below", "_children", "_depth", "possible", "word")

    def __init__(self, sorted_words: Sequence[str], depth: int = 0) -> None:
        self.possible = bool(sorted_words) and len(sorted_words[0]) == depth
        self.word = sorted_words[0] if self.possible else None
        self._below = sorted_words[1:] if self.possible else sorted_words
        self._depth = depth
        self._children: dict[str, Trie] | None = None

    @property
    def children(self) -> dict[str, "Trie"]:
        """The branch for each next letter, in alphabetical order."""
        if self._children is None:
            self._children = {
                letter: Trie(list(words), self._depth + 1)
                for letter, words in groupby(self._below, itemgetter(self._depth))
            }
        return self._children

    def __iter__(self) -> Iterator[str]:
        """The possible words, in pre-order, which is alphabetical."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            if node.word is not None and node.possible:
                yield node.word
            if node._children is None:
                yield from node._below
            else:
                waiting.extend(reversed(node._children.values()))

    def pruned(self, clues: Iterable[Clue]) -> "Trie":
        """A trie of just the words that fit every clue. This one is left whole."""
        trie = self
        for clue in clues:
            trie = _pruned(trie, clue)
        return trie

    def _kept(self, sieve: "_Sieve", prefix: str, owed: str) -> "Trie | None":
        """What a clue leaves of this branch. `owed` holds the shown letters that `prefix` lacks."""
        room = len(sieve.tiles) - len(prefix)
        if room == 0:
            return self if self.possible else None
        guessed, colour = sieve.tiles[len(prefix)]
        branches = {}
        for letter, child in self.children.items():
            if (letter == guessed) != (colour == GREEN):
                continue
            if letter in sieve.most and prefix.count(letter) == sieve.most[letter]:
                continue
            still_owed = owed.replace(letter, "", 1)
            if len(still_owed) < room and (kept := child._kept(sieve, prefix + letter, still_owed)):
                branches[letter] = kept
        if not branches:
            return None
        node = Trie((), self._depth)
        node.word, node._children = self.word, branches
        return node


class _Sieve(NamedTuple):
    """What a clue says of each place, and of the letters whose count it reveals."""

    tiles: list[tuple[str, str]]
    most: dict[str, int]


# Each turn of a game starts from the same rows as the turn before.
@lru_cache(maxsize=256)
def _pruned(trie: Trie, clue: Clue) -> Trie:
    return trie._kept(_Sieve(clue.tiles, clue.most), "", "".join(clue.least.elements())) or Trie(())
