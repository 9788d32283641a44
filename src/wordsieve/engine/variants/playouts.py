"""Several boards as a model: every guess scored roughly, and the best ones played out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordsieve.engine.search.encoded import (
    Indices,
    chances,
    guess_letters,
    indices,
    obscurity,
    wanted,
)
from wordsieve.kernels.patterns import pattern_rows
from wordsieve.kernels.rollouts import (
    Floats,
    Ints,
    lay_out,
    miss_cost,
    play_out,
    prospects,
    waste_ahead,
)
from wordsieve.words.wordlist import WordList
from wordsieve.work import check

Boards: TypeAlias = tuple[tuple[str, ...], ...]
"""The candidates of each unsolved board."""

MOST_ROWS = 3_200
MOST_PATTERNS = 48_000_000
"""Past either limit, over all boards together, a sample of the candidates stands for them all."""
_FEW = 48
"""A board with no more candidates than this keeps them all."""
PROBES = 1_024
"""How many words besides the candidates a played-out game may use."""


@dataclass(frozen=True, eq=False)
class Board:
    """One board's candidates or a sample of them, likeliest first."""

    guesses: Indices
    chances: Floats
    prospects: NDArray[np.float32]
    hidden_guesses: float
    """The bits that sampling took away, as guesses that each tell as much as the best one."""

    def next_hits(self, words: WordList, guesses: Indices) -> Floats:
        """The chance that the likeliest word is right, once each of these has been played."""
        letters = guess_letters(words)
        table = pattern_rows(letters[self.guesses], letters[guesses])
        leaders = (np.unique(patterns, return_index=True)[1] for patterns in table.T)
        return np.array([self.chances[rows].sum() for rows in leaders]).round(9)


@dataclass(frozen=True)
class Deals:
    """Answers as places among the candidates, [deal, board], and the chance of each deal."""

    answers: Ints
    chances: Floats


class Model:
    """The boards, taken to be independent, with `left` guesses to solve them in."""

    def __init__(self, words: WordList, boards: Boards, left: int, familiar: bool = False) -> None:
        self.words, self.left = words, left
        distinct = _sampled_boards(words, boards)
        self.boards = [distinct[candidates] for candidates in boards]
        self.scores, self.hits = _scores(self.boards, left - len(boards))
        order = np.lexsort((obscurity(words), self.scores))
        self.wanted = wanted(words, familiar).copy()
        self.wanted[[board.guesses[0] for board in self.boards]] = True
        self.order = order[np.isfinite(self.scores[order]) & self.wanted[order]]
        """The guesses that can tell anything, the most promising first."""
        self.hidden_guesses = sum(board.hidden_guesses for board in self.boards) / len(boards)

    @property
    def deal_count(self) -> int:
        """How many different deals there are."""
        return math.prod(len(board.guesses) for board in self.boards)

    def every_deal(self) -> Deals:
        """All the deals."""
        answers, odds = np.zeros((1, 0), np.int64), np.ones(1)
        for board in self.boards:
            places = np.tile(np.arange(len(board.chances)), len(answers))
            answers = np.column_stack([answers.repeat(len(board.chances), axis=0), places])
            odds = np.outer(odds, board.chances).ravel()
        return Deals(answers, odds)

    def some_deals(self, count: int, seed: int) -> Deals:
        """A Latin hypercube of deals: on each board, every word gets its fair share of them."""
        random = np.random.default_rng(seed)
        answers = np.empty((count, len(self.boards)), np.int64)
        for place, board in enumerate(self.boards):
            marks = (random.permutation(count) + random.random()) / count
            answers[:, place] = board.chances.cumsum()[:-1].searchsorted(marks)
        return Deals(answers, np.full(count, 1 / count))


class Arena:
    """Where games that start with any of the `firsts` are played out."""

    def __init__(self, model: Model, firsts: Indices) -> None:
        self.model = model
        self.work = 0
        distinct = list(dict.fromkeys(model.boards))
        rows = np.concatenate([board.guesses for board in distinct])
        probes = _probes(model)
        guesses = np.concatenate([probes, np.setdiff1d(np.concatenate([rows, firsts]), probes)])
        self._columns = np.empty(len(model.scores), np.int64)
        self._columns[guesses] = np.arange(len(guesses))
        edges = np.cumsum([0, *(len(board.guesses) for board in distinct)])
        self._layout = lay_out(
            guess_letters(model.words).take(guesses, axis=0),
            len(probes),
            self._columns[rows],
            np.concatenate([board.chances for board in distinct]),
            np.array([edges[i : i + 2] for i in map(distinct.index, model.boards)], np.int64),
        )

    def play(self, firsts: Indices, deals: Deals) -> tuple[Floats, Floats]:
        """The length and the luck of each game, [first guess, deal]."""
        check()
        rows = deals.answers + self._layout.spans[:, 0]
        lengths, luck, work = play_out(self._layout, self._columns[firsts], rows, self.model.left)
        self.work += work
        return lengths + self.model.hidden_guesses, luck


def _probes(model: Model) -> Indices:
    """Words for the later guesses that are not candidates: a spread of good ones, and fresh ones.

    The best guesses now are alike, and so of little use after one of them. A fresh word has
    letters that are in doubt and that the most promising guess leaves untried.
    """
    order, has = model.order, _letter_sets(model.words)
    if len(order) <= PROBES:
        return order
    shares = np.array([board.chances @ has[board.guesses] for board in model.boards])
    doubt = (shares * (1 - shares)).sum(axis=0) * (1 - has[order[0]])
    freshness = np.einsum("wl,l->w", has, doubt.astype(np.float32)).round(4) * model.wanted
    fresh = np.argsort(-freshness, kind="stable")[: PROBES * 3 // 4]
    spread = order[:: max(1, len(order) // PROBES)][: PROBES // 4]
    return np.union1d(fresh, spread)


@lru_cache(maxsize=4)
def _letter_sets(words: WordList) -> NDArray[np.float32]:
    """[guess, letter]: 1 where the word has the letter."""
    has = np.zeros((len(words.guesses), len(words.letters)), np.float32)
    np.put_along_axis(has, guess_letters(words), 1, axis=1)
    return has


def _scores(boards: Sequence[Board], spare: int) -> tuple[Floats, Floats]:
    """For every guess, roughly how many guesses will be wasted, and the boards that it may solve.

    This is the score of the kernels' quick rule, but infinite for a guess that tells nothing.
    """
    count = boards[0].prospects.shape[1]
    hits, all_bits = np.zeros(count), np.zeros(count)
    all_solved, all_doubt, splits = np.ones(count), np.ones(count), np.zeros(count, bool)
    for board in boards:
        doubt, bits = board.prospects
        hit = np.zeros(count)
        hit[board.guesses] = board.chances
        hits += hit
        all_solved *= hit
        all_doubt *= doubt + hit
        all_bits += bits
        splits |= np.abs(bits + np.log2(board.chances[0])) > 1e-5
    ahead = waste_ahead(all_doubt - all_solved, all_bits, len(boards))
    # Rounding makes equal splits tie, whatever order their groups were summed in.
    scores = (miss_cost(spare) * (1 - hits) + ahead).round(5)
    return np.where(splits | (hits > 0), scores, np.inf), hits


def _sampled_boards(words: WordList, boards: Boards) -> dict[tuple[str, ...], Board]:
    distinct = dict.fromkeys(boards)
    room = min(MOST_ROWS, MOST_PATTERNS // len(words.guesses))
    most = room
    while sum(min(len(candidates), most) for candidates in distinct) > room and most > _FEW:
        most = most * 3 // 4
    return {c: _board(words, c, min(len(c), max(most, _FEW))) for c in distinct}


@lru_cache(maxsize=256)
def _board(words: WordList, candidates: tuple[str, ...], most: int) -> Board:
    guesses, odds = indices(words, candidates), chances(words, candidates)
    odds = np.maximum(odds, 1e-12)  # Lighter words would vanish from a group's weight.
    kept, shares = _sample(odds, most)
    order = np.lexsort((obscurity(words)[guesses[kept]], -shares))
    guesses, shares = guesses[kept[order]], shares[order]
    letters = guess_letters(words)
    found = prospects(letters[guesses], shares, letters)
    bits, all_bits = (-(some * np.log2(some)).sum() for some in (shares, odds))
    hidden = round(float(all_bits - bits) / max(float(bits - found[1].min()), 1), 6)
    return Board(guesses, shares, found, max(hidden, 0))


def _sample(odds: Floats, most: int) -> tuple[Indices, Floats]:
    """At most `most` words and their chances: the likely ones, and a fair draw of the rest."""
    if len(odds) <= _FEW:
        return np.arange(len(odds)), odds
    # A drawn word stands for `step` of the chance, which is never so little as to keep a tail.
    falling = np.sort(odds)[::-1]
    steps = falling[::-1].cumsum()[::-1][:most] / np.arange(most, 0, -1)
    step = max(steps.min(), np.average(odds, weights=odds) / 16)
    heavy = np.flatnonzero(odds >= step * (1 - 1e-9))
    light = np.random.default_rng(0).permutation(np.setdiff1d(np.arange(len(odds)), heavy))
    marks = np.arange(step / 2, odds[light].sum(), step)
    kept = np.concatenate([heavy, light[odds[light].cumsum()[:-1].searchsorted(marks)]])
    shares = np.maximum(odds[kept], step)
    return kept, shares / shares.sum()
