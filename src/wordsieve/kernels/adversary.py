"""The group that an adversary keeps after each guess: the largest, with ties in a given order."""

import numpy as np

from wordsieve.kernels.compile import Array1, Array2, kernel
from wordsieve.kernels.patterns import Blocks, Letters, block_patterns, in_blocks
from wordsieve.kernels.vectors import LANES, store
from wordsieve.work import over_range

Counts = Array1[np.int32]


def kept_groups(answers: Letters, guesses: Letters, tie_ranks: Counts) -> Counts:
    """Four rows with a value for each guess.

    They are the kept group's size, the number of groups as large, the number of all the groups,
    and the kept group's first answer. Of equal groups, the pattern with the lowest rank is kept.
    """
    blocks = in_blocks(guesses)
    found = np.zeros((4, len(blocks) * LANES), np.int32)

    def keep(start: int, stop: int) -> None:
        patterns = np.empty((len(answers), LANES), np.int32)
        _keep(answers, blocks, start, stop, tie_ranks, patterns, np.zeros_like(tie_ranks), found)

    over_range(keep, len(blocks), len(answers) * len(guesses))
    return found[:, : len(guesses)]


@kernel
def _keep(
    answers: Letters,
    blocks: Blocks,
    start: int,
    stop: int,
    tie_ranks: Counts,
    patterns: Array2[np.int32],
    sizes: Counts,
    found: Array2[np.int32],
) -> None:
    for block in range(start, stop):
        for row in range(len(answers)):
            store(patterns, row * LANES, block_patterns(answers, row, blocks, block))
        for lane in range(LANES):
            largest = 0
            for row in range(len(answers)):
                pattern = np.uint32(patterns[row, lane])
                sizes[pattern] += 1
                largest = max(largest, sizes[pattern])
            groups = tied = member = 0
            lowest = len(tie_ranks)
            for row in range(len(answers)):
                pattern = np.uint32(patterns[row, lane])
                size, sizes[pattern] = sizes[pattern], 0
                groups += size > 0
                if size == largest:
                    tied += 1
                    if tie_ranks[pattern] < lowest:
                        member, lowest = row, tie_ranks[pattern]
            guess = block * LANES + lane
            found[0, guess], found[1, guess] = largest, tied
            found[2, guess], found[3, guess] = groups, member
