"""The best pairs of first words to play blind.

Tens of millions of pairs are too many to search. So the most promising first words are tried with
every partner under a rough cost, and so is each word of a leading pair. The leaders then get their
true figures. A figure is exact, but a better pair may have been missed.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

import numpy as np

from wordsieve.engine.position import Position
from wordsieve.engine.proof.dispatcher import Dispatcher
from wordsieve.engine.proof.optimal import check_blind
from wordsieve.engine.proof.options import SearchOptions
from wordsieve.engine.proof.tasks import Tasks, check_memory
from wordsieve.engine.results import Progress
from wordsieve.engine.search.encoded import chances, guess_letters, indices
from wordsieve.kernels.patterns import pattern_rows
from wordsieve.rules.modes import Mode
from wordsieve.words.familiar import familiar_words

Two: TypeAlias = tuple[str, str]

FIRST_WORDS = 300
FINALISTS = 1000
_SURCHARGES = {"optimal": 10, "entropy": 3, "remaining": 0, "worst": 0}
"""By measure: how much more the first word that shares a group costs than each further one."""
_BATCH = 20


@dataclass(frozen=True)
class Figures:
    """Each finalist's figure: for `optimal` its average. Pairs that can lose a word have none."""

    pairs: dict[Two, float]
    finished: bool
    exhaustive: bool
    """Whether every pair of the list was a finalist."""
    interrupted: bool


def pair_figures(start: Position, by: str, top: int, options: SearchOptions) -> Figures:
    """The figures of enough leading pairs to choose the `top` from, most promising first."""
    if by == "optimal":
        check_blind(start)
    start = replace(start, mode=Mode.NORMAL)
    words, count = start.words, max(FINALISTS, 4 * top)
    check_memory(len(words.answers), len(words.guesses), 1, options.memory)
    pairs: dict[Two, float] = {}
    finished = False
    with Dispatcher(start, options, None, top) as dispatcher:
        finalists = _finalists(dispatcher, start, _SURCHARGES[by], count)
        done: list[Two] = []
        dispatcher.progress = lambda: Progress("Scoring the leaders", len(done), len(finalists))
        work = ((batch, (batch,)) for batch in _batches(finalists))
        if by != "optimal":
            pairs = {pair: _measure(start, pair, by) for pair in finalists}
        for batch, averages in dispatcher.run(Tasks.price_pairs, work if by == "optimal" else ()):
            pairs |= {pair: x for pair, x in zip(batch, averages, strict=True) if x is not None}
            done += batch
        pairs, finished = {pair: pairs[pair] for pair in finalists if pair in pairs}, True
    every = math.comb(len(_playable(start)), 2)
    return Figures(pairs, finished, finished and len(finalists) == every, dispatcher.interrupted)


def _finalists(dispatcher: Dispatcher, start: Position, surcharge: int, count: int) -> list[Two]:
    words = start.words
    ((_, (options, _)),) = dispatcher.run(Tasks.survey, [(None, (start.guesses_left,))])
    place = {option.guess: n for n, option in enumerate(options)}
    answers = frozenset(words.answers)

    def precedence(word: str) -> tuple[float, int, str]:
        """A word that may win at once goes first, and else the better opener."""
        return -words.weight(word) if word in answers else 0, place.get(word, len(place)), word

    costs: dict[Two, int] = {}
    tried: set[str] = set()
    waiting = sorted(_playable(start), key=lambda word: place.get(word, len(place)))[:FIRST_WORDS]
    while waiting:
        dispatcher.progress = partial(_progress, tried, len(tried) + len(waiting))
        work = ((word, (word, surcharge, count // 4)) for word in waiting)
        for word, partners in dispatcher.run(Tasks.partners, work):
            tried.add(word)
            for cost, other in partners:
                if other != word:
                    first, second = sorted((word, other), key=precedence)
                    costs[first, second] = min(cost, costs.get((first, second), cost))
        leaders = sorted(costs, key=lambda pair: (costs[pair], pair))[:count]
        waiting = sorted({word for pair in leaders for word in pair} - tried)
    return leaders


def _playable(start: Position) -> Sequence[str]:
    return sorted(familiar_words(start.words)) if start.familiar else start.words.guesses


def _progress(tried: set[str], count: int) -> Progress:
    return Progress("Seeking partners", len(tried), count)


def _batches(pairs: list[Two]) -> Iterator[list[Two]]:
    return (pairs[i : i + _BATCH] for i in range(0, len(pairs), _BATCH))


def _measure(start: Position, pair: Iterable[str], by: str) -> float:
    words, letters = start.words, guess_letters(start.words)
    patterns = pattern_rows(
        letters[indices(words, words.answers)], letters[indices(words, [*pair])]
    )
    keys = patterns.astype(np.int64) @ [3**words.length, 1]
    _, group, sizes = np.unique(keys, return_inverse=True, return_counts=True)
    odds = np.bincount(group, chances(words, words.answers))
    figure = {"entropy": -odds @ np.log2(odds), "remaining": odds @ sizes, "worst": sizes.max()}
    return float(figure[by])
