"""What each candidate counts for in a search: a whole weight, and a stake if it is lost.

A line's total is each word's weight times its guesses, plus the stakes of the words that it loses.
A word whose stake is LOSS or more is protected: no line may lose it.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordsieve.engine.position import LOSS_PRICES, Position
from wordsieve.engine.search.encoded import chances
from wordsieve.kernels.state import LOSS
from wordsieve.kernels.table import Ints

LIKELY_LOSS = 32
"""Where a likely word must be lost, it adds this many guesses to the average. In safest play it
counts as this many other words."""
WHOLE_WEIGHT = 2**29
"""The kernels add weights in 32 bits. All but small whole ones are rounded to about this sum."""


class Stakes:
    """The weights and stakes of some candidates, in their order.

    With `never_lose`, as in a proof, every word is protected.
    """

    def __init__(self, position: Position, candidates: Sequence[str], never_lose: bool) -> None:
        words = position.words
        self.chances = chances(words, candidates)
        self.likely = np.array([not words.weights or word in words.likely for word in candidates])
        """For each candidate, whether advice must never lose it."""
        self.price = LOSS_PRICES[position.mode]
        self._safest = position.safest and not never_lose
        self._all_protected = never_lose or position.safest or not words.weights
        # In safest play, one lost word outweighs any difference in speed and in risk.
        one_word = self.price + position.max_guesses + 1
        guesses_if_lost = (
            one_word * np.where(self.likely, LIKELY_LOSS, 1)
            if self._safest
            else LIKELY_LOSS * self.likely
        )
        self._guesses_if_lost = guesses_if_lost.astype(np.int64)
        whole = WHOLE_WEIGHT
        if self._safest:
            # Such stakes are large, and all of them together must stay well below LOSS.
            whole = min(whole, LOSS // 4 // int(self._guesses_if_lost.sum()))
        self.faithful = is_faithful(self.chances, whole)
        self.weights = _whole_weights([words.weight(w) for w in candidates], self.chances, whole)

    def usual(self) -> Ints:
        """The stakes that a search starts with: other words than the protected have their price."""
        if self._all_protected:
            return np.full(len(self.weights), LOSS, np.int64)
        return self.price * self.weights + self._protection()

    def allowing_losses(self, *, keep_likely: bool) -> Ints:
        """Stakes under which every loss is dear but allowed, but perhaps that of a likely word."""
        stakes: Ints = self.price * self.weights + self.weights.sum() * self._guesses_if_lost
        return stakes + self._protection() if keep_likely else stakes

    def _protection(self) -> Ints:
        return LOSS * self.likely.astype(np.int64)


def is_faithful(odds: NDArray[np.float64], whole: int = WHOLE_WEIGHT) -> bool:
    """Whether every chance is large enough to survive rounding. If not, nothing is proven."""
    return bool(odds.min() * whole > 0.5)


def _whole_weights(weights: Sequence[float], odds: NDArray[np.float64], whole: int) -> Ints:
    if sum(weights) <= whole and all(weight == int(weight) for weight in weights):
        return np.array(weights, np.int64)
    return np.maximum(1, (odds * whole).round().astype(np.int64))
