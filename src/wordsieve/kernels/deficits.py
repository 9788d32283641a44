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
    lane_bits,
    load,
    no_bytes,
    one_hot,
    prefetch,
    store,
    widen,
)

Rows = NDArray[np.uint32]
_CODES_A_PASS = 32
_ROWS_A_BYTE = 255
_PAIRED_ROWS = 22
"""Up to about this many rows, it is cheaper to compare them pair by pair."""


@inline
def block_deficits(
    state: State, rows: Rows, runs: Records, block: int, legal: int, room: int, ahead: int
) -> tuple[Lanes, int]:
    """Each lane's deficit, and the legal lanes where that less its bonus is under `room`.

    If there are none, the deficits may be too low. Rare codes can only lower them. With
    `ahead` 1, the next block is fetched meanwhile.
    """
    bonus, groups = load(state.bonus, block * LANES), state.table.most_groups[block]
    if len(rows) <= min(PAIRWISE_ROWS, _PAIRED_ROWS + len(runs)):
        state.meter[0]["work"] += len(rows) * len(rows) // 14 + 2
        deficits = _repeats(state, rows, runs, block, ahead)
        return deficits, legal & lane_bits(deficits - bonus < room)

    # Common patterns have low codes, so the first pass or two rule out most blocks.
    deficits = widen(no_bytes())
    for base in range(0, min(groups, RARE), _CODES_A_PASS):
        state.meter[0]["work"] += len(rows) + 3 * len(runs)
        deficits += _repeats_from(state, rows, runs, block, base, ahead)
        legal &= lane_bits(deficits - bonus < room)
        if not legal:
            break
    return deficits, legal


@inline
def _codes(state: State, block: int, row: int, ahead: int) -> Lanes:
    count = state.table.codes.shape[1]
    prefetch(state.table.codes, ((block + ahead) * count + row) * LANES)
    return load(state.table.codes, (block * count + row) * LANES)


@inline
def _repeats(state: State, rows: Rows, runs: Records, block: int, ahead: int) -> Lanes:
    """The weight of the rows whose code an earlier row has."""
    total, start = widen(no_bytes()), 0
    for run in runs:
        repeats = no_bytes()
        for item in range(start, run["stop"]):
            code = _codes(state, block, rows[item], ahead)
            store(state.vectors, item * LANES, code)
            seen = no_bytes()
            for earlier in range(item):
                seen |= load(state.vectors, earlier * LANES) == code
            repeats -= seen & (code != RARE)
        total += widen(repeats) * run["weight"]
        start = run["stop"]
    return total


@inline
def _repeats_from(
    state: State, rows: Rows, runs: Records, block: int, base: int, ahead: int
) -> Lanes:
    """Like `_repeats`, for the codes from `base` to `base + 31` alone.

    Each lane keeps the codes that it has met as a 32-bit set, spread over four byte vectors.
    """
    set0 = set1 = set2 = set3 = counted = no_bytes()
    total, start = widen(no_bytes()), 0
    for run in runs:
        while start < run["stop"]:
            met, stop = no_bytes(), min(run["stop"], start + _ROWS_A_BYTE)
            for row in rows[start:stop]:
                code = _codes(state, block, row, ahead) - base
                bit, byte = one_hot(code), code & 0xF8
                set0 |= bit & (byte == 0)
                set1 |= bit & (byte == 8)
                set2 |= bit & (byte == 16)
                set3 |= bit & (byte == 24)
                met -= code & 0xE0 == 0
            count = count_bits(set0) + count_bits(set1) + count_bits(set2) + count_bits(set3)
            total += widen(met + counted - count) * run["weight"]
            counted, start = count, stop
    return total
