"""The candidate filter: a trie of words that clues prune."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter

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
        if self.word is not None and self.possible:
            yield self.word
        if self._children is None:
            yield from self._below
        else:
            for child in self._children.values():
                yield from child

    def pruned(self, clues: Iterable[Clue]) -> "Trie":
        """A trie of just the words that fit every clue. This one is left whole."""
        trie = self
        for clue in clues:
            trie = trie._kept(_Sieve(clue), "") or Trie(())
        return trie

    def _kept(self, sieve: "_Sieve", prefix: str) -> "Trie | None":
        if len(prefix) == len(sieve.tiles):
            return self if self.possible else None
        branches = {}
        for letter, child in self.children.items():
            if sieve.passes(prefix, letter) and (kept := child._kept(sieve, prefix + letter)):
                branches[letter] = kept
        if not branches:
            return None
        node = Trie((), self._depth)
        node.word, node._children = self.word, branches
        return node


class _Sieve:
    """What one clue says about the next letter of a prefix."""

    def __init__(self, clue: Clue) -> None:
        self.tiles = clue.tiles
        self.least = clue.least.items()
        self.most = clue.most

    def passes(self, prefix: str, letter: str) -> bool:
        guessed, colour = self.tiles[len(prefix)]
        if (letter == guessed) != (colour == GREEN):
            return False
        if letter in self.most and prefix.count(letter) == self.most[letter]:
            return False
        # The letters that the clue still demands must fit in the places that are left.
        longer = prefix + letter
        room = len(self.tiles) - len(longer)
        for needed, count in self.least:
            room -= max(0, count - longer.count(needed))
        return room >= 0
