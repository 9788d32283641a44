"""How each guess splits a set of candidates, without keeping a table of patterns."""

import math

import numpy as np

from wordsieve.kernels.compile import Array1, Array2, kernel
from wordsieve.kernels.patterns import Blocks, Letters, block_patterns, in_blocks
from wordsieve.kernels.vectors import LANES, store
from wordsieve.work import over_range

Floats = Array1[np.float64]


def group_measures(answers: Letters, chances: Floats, guesses: Letters) -> Floats:
    """Three rows with a value for each guess: entropy, expected words left, largest group."""
    blocks = in_blocks(guesses)
    measures = np.zeros((3, len(blocks) * LANES))

    def measure(start: int, stop: int) -> None:
        patterns = np.empty((len(answers), LANES), np.int32)
        groups = np.zeros((3 ** answers.shape[1], 2))
        found = np.empty(len(answers) + 1, np.int32)
        _measure(answers, chances, blocks, start, stop, patterns, groups, found, measures)

    over_range(measure, len(blocks), len(answers) * len(guesses))
    return measures[:, : len(guesses)]


@kernel
def _measure(
    answers: Letters,
    chances: Floats,
    blocks: Blocks,
    start: int,
    stop: int,
    patterns: Array2[np.int32],
    groups: Array2[np.float64],
    found: Array1[np.int32],
    measures: Array2[np.float64],
) -> None:
    for block in range(start, stop):
        for row in range(len(answers)):
            store(patterns, row * LANES, block_patterns(answers, row, blocks, block))
        for lane in range(LANES):
            count = 0
            for row in range(len(answers)):
                pattern = np.uint32(patterns[row, lane])
                found[count] = pattern
                count += groups[pattern, 0] == 0
                groups[pattern, 0] += 1
                groups[pattern, 1] += chances[row]
            entropy = remaining = largest = 0.0
            for pattern in found[:count]:
                size, chance = groups[pattern, 0], groups[pattern, 1]
                groups[pattern, 0] = groups[pattern, 1] = 0
                entropy -= chance * math.log2(max(chance, 1e-300))
                remaining += chance * size
                largest = max(largest, size)
            guess = block * LANES + lane
            measures[0, guess], measures[1, guess], measures[2, guess] = entropy, remaining, largest
