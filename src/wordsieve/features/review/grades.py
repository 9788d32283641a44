"""The two scores of a review, each from 0 to 99. docs/review.md defines them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from wordsieve.engine.results import Suggestion
from wordsieve.rules.feedback import GREEN, Pattern
from wordsieve.words.wordlist import WordList

TOP = 99
GOOD, FAIR = 90, 40
LOSS_GUESSES = 3
"""What a lost game costs in a grade, in guesses, beyond those that it took."""
TIE = 1e-9


def shortfall(played: Suggestion, best: Suggestion) -> float:
    """How many guesses one outlook is worse than another, the risk of losing included."""
    # The solver never trades safety for speed, so neither figure can make up for the other.
    slower = max(0, played.expected_guesses - best.expected_guesses)
    return slower + LOSS_GUESSES * max(0, played.loss_chance - best.loss_chance)


def skill(played: Suggestion, best: Suggestion, left: int) -> int:
    """99 for a guess as good as the best, falling evenly to 0 for one that wastes a turn."""
    behind = shortfall(played, best)
    if behind <= TIE:
        return TOP
    # With little hope left, even throwing the game away costs less than a whole guess.
    thrown = replace(played, expected_guesses=left + 1, loss_chance=1)
    wasted = min(1, max(behind, shortfall(thrown, best)))
    return max(0, min(TOP - 1, round(TOP * (1 - behind / wasted))))


def luck(words: WordList, split: Mapping[Pattern, Sequence[str]], pattern: Pattern) -> int:
    """The chance of a worse result than this pattern, plus half that of an equal one, of 99."""
    if pattern not in split:
        return TOP if set(pattern) == {GREEN} else 0
    actual = _doubt(words, pattern, split[pattern])
    beaten = total = 0.0
    for other, group in split.items():
        gap = _doubt(words, other, group) - actual
        weight = sum(map(words.weight, group))
        beaten += weight * (0.5 if abs(gap) <= TIE else gap > 0)
        total += weight
    return round(TOP * beaten / total)


def _doubt(words: WordList, pattern: Pattern, group: Sequence[str]) -> float:
    """The entropy left in a group, which follows its size when weights are equal. A win is -1."""
    if set(pattern) == {GREEN}:
        return -1
    weights = list(map(words.weight, group))
    total = sum(weights)
    return -sum(weight / total * math.log2(weight / total) for weight in weights)
