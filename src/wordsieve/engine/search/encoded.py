"""A word list in the arrays that the kernels read."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordsieve.engine.position import Position
from wordsieve.kernels.patterns import Letters, encode
from wordsieve.rules.feedback import GREEN
from wordsieve.rules.modes import Mode
from wordsieve.words.everyday import by_familiarity
from wordsieve.words.familiar import familiar_words
from wordsieve.words.wordlist import WordList

Indices = NDArray[np.intp]
"""Places in `WordList.guesses`."""


@lru_cache(maxsize=8)
def guess_letters(words: WordList) -> Letters:
    """Every legal guess as letter numbers."""
    return encode(words.guesses, words.letters)


@lru_cache(maxsize=8)
def obscurity(words: WordList) -> Indices:
    """Each guess's rank by familiarity; the best known word has 0."""
    return indices(words, by_familiarity(words)).argsort()


@lru_cache(maxsize=8)
def wanted(words: WordList, familiar: bool) -> NDArray[np.bool_]:
    """For each guess, whether the player would have it: any word, or only a familiar one."""
    flags = np.full(len(words.guesses), not familiar)
    flags[indices(words, list(familiar_words(words)) if familiar else [])] = True
    return flags


def indices(words: WordList, some: Sequence[str]) -> Indices:
    """Where these legal words stand among the guesses."""
    return np.fromiter(map(words.index.__getitem__, some), np.intp, len(some))


def chances(words: WordList, candidates: Sequence[str]) -> NDArray[np.float64]:
    """Each candidate's chance of being the answer."""
    weights = np.fromiter(map(words.weight, candidates), np.float64, len(candidates))
    weights /= weights.max()  # Huge counts would overflow in the sum.
    weights /= weights.sum()
    return weights


def allowed(position: Position) -> Indices:
    """The guesses that the mode allows: `rules.modes.violation`, for all of them at once."""
    words = position.words
    if position.mode is Mode.STRICT:
        return indices(words, list(words.guess_trie.pruned(position.clues)))
    letters = guess_letters(words)
    kept = np.arange(len(letters))
    for clue in position.clues if position.mode is Mode.HARD else ():
        for place, (letter, colour) in enumerate(clue.tiles):
            if colour == GREEN:
                kept = kept[letters[kept, place] == words.letters.find(letter)]
        for letter, count in clue.least.items():
            kept = kept[(letters[kept] == words.letters.find(letter)).sum(axis=1) >= count]
    return kept
