"""The hot loop: how well each of a block's 64 guesses splits a node.

A guess's deficit is the weight of the candidates that are not the heaviest of their group. With
equal weights it is the number of candidates less the number of groups.
"""

import numpy as np
from numpy.typing import NDArray

from wordsieve.kernels.compile import inline
from wordsieve.kernels.state import PAIRWISE_ROWS, Records, State
from wordsieve.kernels.table import RARE
from wordsieve.kernels.vectors import (
    LANES,
    Lanes,
    count_bits,
    load,
    no_bytes,
    one_hot,
    prefetch,
    store,
    widen,
)

Rows = NDArray[np.uint32]
_CODES_A_PASS = 32


@inline
def block_deficits(state: State, rows: Rows, runs: Records, weight: int, block: int) -> Lanes:
    """Each lane's deficit, by the cheaper of two methods. Rare codes can only lower it."""
    groups = state.table.most_groups[block]
    passes = (min(groups, RARE) + _CODES_A_PASS - 1) // _CODES_A_PASS
    if len(rows) <= min(PAIRWISE_ROWS, 14 * passes):
        state.meter[0]["work"] += len(rows) * len(rows) // 14 + 2
        return _repeats(state, rows, runs, block)
    state.meter[0]["work"] += (len(rows) + 3 * len(runs)) * passes
    deficits = widen(no_bytes()) + weight
    for done in range(passes):
        deficits -= _firsts(state, rows, runs, block, done * _CODES_A_PASS)
    if groups > RARE:
        for row in rows:
            rare = _codes(state, block, row) == RARE
            deficits -= widen(rare & 1) * state.table.weights[row]
    return deficits


@inline
def _codes(state: State, block: int, row: int) -> Lanes:
    count = state.table.codes.shape[1]
    prefetch(state.table.codes, ((block + 1) * count + row) * LANES)
    return load(state.table.codes, (block * count + row) * LANES)


@inline
def _repeats(state: State, rows: Rows, runs: Records, block: int) -> Lanes:
    """The weight of the rows whose code an earlier row has."""
    total, start = widen(no_bytes()), 0
    for run in runs:
        repeats = no_bytes()
        for item in range(start, run["stop"]):
            code = _codes(state, block, rows[item])
            store(state.vectors, item * LANES, code)
            seen = no_bytes()
            for earlier in range(item):
                seen |= load(state.vectors, earlier * LANES) == code
            repeats -= seen & (code != RARE)
        total += widen(repeats) * run["weight"]
        start = run["stop"]
    return total


@inline
def _firsts(state: State, rows: Rows, runs: Records, block: int, base: int) -> Lanes:
    """The weight of the rows that first show a code from `base` to `base + 31`.

    Each lane keeps those codes as a 32-bit set, spread over four byte vectors.
    """
    set0 = set1 = set2 = set3 = counted = no_bytes()
    total, start = widen(no_bytes()), 0
    for run in runs:
        for row in rows[start : run["stop"]]:
            code = _codes(state, block, row) - base
            bit, byte = one_hot(code), code & 0xF8
            set0 |= bit & (byte == 0)
            set1 |= bit & (byte == 8)
            set2 |= bit & (byte == 16)
            set3 |= bit & (byte == 24)
        if base + _CODES_A_PASS > RARE:
            set3 &= 0x7F
        count = count_bits(set0) + count_bits(set1) + count_bits(set2) + count_bits(set3)
        total += widen(count - counted) * run["weight"]
        counted, start = count, run["stop"]
    return total
