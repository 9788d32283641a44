"""The classroom's letter scores: 3 points for a letter in place, 1 for a letter elsewhere."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

BLANK = "_"


def letter_scores(answers: Sequence[str], guesses: Sequence[str]) -> list[int]:
    """Each guess's points, summed over the answers."""
    # A pair of words earns 1 for each copy of a letter that they share and 2 more for each
    # place where they agree, so tallies of the answers stand in for comparing every pair.
    if not answers or not guesses:
        return [0] * len(guesses)
    answer_places, answer_copies = _features(answers)
    guess_places, guess_copies = _guess_features(tuple(guesses))
    points = 2 * _shared(answer_places, guess_places) + _shared(answer_copies, guess_copies)
    return list(points.tolist())


def blanked(answer: str, guess: str) -> str:
    """The answer without the letters that the guess scored on: exact places, then leftmost."""
    left = "".join([BLANK if a == g else a for a, g in zip(answer, guess, strict=True)])
    for a, g in zip(answer, guess, strict=True):
        if a != g:
            left = left.replace(g, BLANK, 1)
    return left


def _features(words: Sequence[str]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Two numbers for each tile: its letter and place, and its letter and which copy it is."""
    length = len(words[0])
    letters = np.array(words).view(np.uint32).reshape(-1, length).astype(np.intp)
    copies = np.zeros_like(letters)
    for gap in range(1, length):
        copies[:, gap:] += letters[:, gap:] == letters[:, :-gap]
    return letters * length + np.arange(length), letters * length + copies


# A strategy scores the same guesses on every turn.
_guess_features = lru_cache(maxsize=2)(_features)


def _shared(answers: NDArray[np.intp], guesses: NDArray[np.intp]) -> NDArray[np.intp]:
    tally = np.bincount(answers.ravel(), minlength=guesses.max() + 1)
    shared: NDArray[np.intp] = tally[guesses.T].sum(axis=0)
    return shared
