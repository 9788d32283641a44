"""One-step measures of every guess: how it splits the candidates."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordsieve.engine.search.encoded import chances, guess_letters, indices
from wordsieve.kernels.groups import group_measures
from wordsieve.words.wordlist import WordList

MOST_PATTERNS = 300_000_000
"""Past this many pairs of guess and candidate, a sample of the candidates stands for them all."""


@dataclass(frozen=True)
class SplitScores:
    """A value for each of `WordList.guesses`."""

    entropy: NDArray[np.float64]
    """Bits that the pattern is expected to tell."""
    remaining: NDArray[np.float64]
    """Candidates that it is expected to leave."""
    worst: NDArray[np.float64]
    """Candidates in its largest group."""
    sampled: bool


def split_scores(words: WordList, candidates: Sequence[str]) -> SplitScores:
    """Score every legal guess against these candidates."""
    letters = guess_letters(words)
    rows, odds = indices(words, candidates), chances(words, candidates)
    sampled = len(rows) * len(letters) > MOST_PATTERNS
    if sampled:
        # Systematic draws by chance: the same every time, and heavy words are not missed.
        draws = MOST_PATTERNS // len(letters)
        order = np.random.default_rng(0).permutation(len(rows))
        marks = (np.arange(draws) + 0.5) / draws
        picks, times = np.unique(odds[order].cumsum().searchsorted(marks), return_counts=True)
        rows, odds = rows[order[picks]], times / draws
    entropy, remaining, worst = group_measures(letters[rows], odds, letters)
    scale = len(candidates) / len(rows)
    # Rounding makes equal splits tie, whatever order their groups were summed in.
    return SplitScores(
        np.abs(entropy.round(9)), (remaining * scale).round(9), (worst * scale).round(), sampled
    )
