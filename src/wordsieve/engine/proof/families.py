"""A quick lower bound on the guesses that always win, from families such as `?ills`.

Fix for each guess the group of the family that it leaves largest, and let an adversary always
answer with that one. The order of the guesses then no longer matters, and the question is one of
set cover: can all but the last guess rule out all but one word?
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import count

import numpy as np

from wordsieve import work
from wordsieve.engine.position import Position
from wordsieve.engine.search.encoded import allowed, guess_letters, indices
from wordsieve.kernels.patterns import pattern_rows

_FAMILIES, _MOST_WORDS = 8, 24
_MOST_STEPS = 200_000
"""After this many, the cover is given the benefit of the doubt."""


def least_guesses(position: Position) -> int:
    """No strategy always wins in fewer guesses than this."""
    least = 1 + (len(position.candidates[0]) > 1)
    for family in _families(position.candidates[0])[:_FAMILIES]:
        if len(words := tuple(family[:_MOST_WORDS])) > least:
            masks = _ruled_out(position, words)
            while not _coverable(masks, len(words), least):
                least += 1
    return least


def _families(words: Iterable[str]) -> list[list[str]]:
    shapes = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            shapes[word[:place], word[place + 1 :]].append(word)
    return sorted(shapes.values(), key=len, reverse=True)


def _ruled_out(position: Position, family: tuple[str, ...]) -> list[int]:
    """Bitsets of the words that a guess rules out, but for those that another's includes."""
    letters = guess_letters(position.words)
    patterns = pattern_rows(letters[indices(position.words, family)], letters[allowed(position)])
    sizes = (patterns[:, None] == patterns).sum(axis=0)
    kept = np.take_along_axis(patterns, sizes.argmax(axis=0)[None], axis=0)
    masks = np.unique((1 << np.arange(len(family))) @ (patterns != kept))
    return [int(mask) for mask in masks if (masks & mask == mask).sum() == 1]


def _coverable(masks: list[int], size: int, guesses: int) -> bool:
    widest = max(mask.bit_count() for mask in masks)
    having = {1 << n: [mask for mask in masks if mask >> n & 1] for n in range(size)}
    rarest_first = sorted(having, key=lambda bit: len(having[bit]))

    steps = count()

    @cache
    def covers(words: int, left: int, spare: int) -> bool:
        if words.bit_count() <= spare or next(steps) > _MOST_STEPS:
            return True
        if words.bit_count() > spare + left * widest:
            return False
        work.check()
        bit = next(bit for bit in rarest_first if words & bit)
        return any(covers(words & ~mask, left - 1, spare) for mask in having[bit] if left) or (
            spare > 0 and covers(words ^ bit, left, 0)
        )

    return covers(2**size - 1, guesses - 1, 1)
