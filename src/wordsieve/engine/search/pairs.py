"""The search after two words that are played blind."""

import numpy as np
from numpy.typing import NDArray

from wordsieve import work
from wordsieve.engine.search.encoded import guess_letters
from wordsieve.engine.search.solver import Solver
from wordsieve.kernels import search
from wordsieve.kernels.partners import WINDOW, partner_costs
from wordsieve.kernels.patterns import pattern_rows
from wordsieve.kernels.state import LOSS, NO_GUESS
from wordsieve.kernels.vectors import LANES

_COARSE_WEIGHT = 2**23
"""Rough costs are added in 32 bits, so their weights sum to about this."""


class PairSolver(Solver):
    """A solver in normal mode that also rates pairs of guesses."""

    def partners(self, first: str, surcharge: int, count: int) -> list[tuple[int, str]]:
        """The second words with the least rough costs: see `partner_costs`."""
        work.check()
        rows, starts = self._grouped(first)
        weights = (self.stakes.chances * _COARSE_WEIGHT).astype(np.int64)
        costs = np.empty(self._table.codes[:, 0].size, np.int32)
        window = np.empty(WINDOW * LANES, np.uint8)
        partner_costs(self._table.codes, rows, starts, weights, surcharge, window, costs)
        playable = np.flatnonzero(self._playable_columns)
        best = playable[costs[playable].argsort(kind="stable")[:count]]
        return [(int(costs[column]), self._word(column)) for column in best]

    def average_after(self, first: str, second: str) -> float | None:
        """The least average, if some strategy that starts with both words never loses."""
        state, weights, left = self._state, self._table.weights, self._left
        rows, starts = self._grouped(first, second)
        is_first, is_second = (
            self._index_of_row[rows] == self.words.index[word] for word in (first, second)
        )
        edges = np.unique(starts)
        sizes, sums = np.diff(edges, append=len(rows)), np.add.reduceat(weights[rows], edges)
        total = 2 * self.weight - int(weights[rows] @ is_first)
        ended = (is_first | is_second)[edges]
        if left <= 2 and not ended.all():
            return None
        groups = np.column_stack((edges, sizes, sums))[~ended].astype(np.int32, order="C")
        state.rows[0, : len(rows)] = rows
        try:
            later = self._root._replace(left=left - 2)
            total += self._run(search.SUM, LOSS, NO_GUESS, groups, later).total
        finally:
            state.rows[0, : len(rows)] = np.arange(len(rows))
        return total / self.weight if total < LOSS else None

    def _grouped(self, *guesses: str) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The rows in order of their patterns, and for each the place where its group begins."""
        letters = guess_letters(self.words)
        played = letters[[self.words.index[guess] for guess in guesses]]
        patterns = pattern_rows(letters[self._index_of_row], played).astype(np.int64)
        keys = patterns @ (3**self.words.length) ** np.arange(len(guesses), dtype=np.int64)
        rows = keys.argsort(kind="stable")
        return rows.astype(np.int64), keys[rows].searchsorted(keys[rows]).astype(np.int64)
