"""The counting bound for many first guesses at once.

Most guesses are refuted by one scan of each of their large groups, and such a scan waits for
memory. Here each guess queues a group, and every block of the table serves the whole queue while
it is in the cache. The bounds go to the memo.

It needs equal weights, four guesses or more left, and every candidate to be playable.
"""

from typing import Annotated, NamedTuple

import numpy as np

from wordsieve.kernels.compile import Array1, Array2, inline, kernel, routine
from wordsieve.kernels.deficits import block_deficits
from wordsieve.kernels.memo import key_of, recall, remember
from wordsieve.kernels.split import enter, split
from wordsieve.kernels.state import NO_GUESS, Finding, Node, State, halted, members, opaque
from wordsieve.kernels.table import Ints
from wordsieve.kernels.vectors import LANES, lowest_bit, prefetch, store

_SCAN = np.dtype([(name, np.int64) for name in ("low", "high", "size", "deficit", "guess")])
_ROUNDS, _CROWD = 40, 100
_LEAST_ROWS = 10
"""A smaller group is left to the search, which has cheaper bounds for it."""


class Queue(NamedTuple):
    """The groups that wait for a scan."""

    scans: Annotated[Array1[np.void], _SCAN]
    """Each one's key and size, and its best guess so far."""
    rows: Array2[np.uint32]
    legal: Array2[np.int64]
    """[block, item]"""


def new_queue(state: State, size: int) -> Queue:
    """Room for one group of each of this many guesses."""
    blocks, rows, _ = state.table.codes.shape
    # An odd stride keeps the groups from sharing a few lines of the cache.
    return Queue(
        np.empty(size, _SCAN),
        np.empty((size, rows | 16), np.uint32),
        np.empty((blocks, size), np.int64),
    )


@kernel
def screen(state: State, queue: Queue, root: Node, guesses: Ints, beta: int) -> None:
    """Replace by NO_GUESS those guesses whose total is shown to be at least beta."""
    for _ in range(_ROUNDS):
        count = 0
        for item in range(len(guesses)):
            if guesses[item] != NO_GUESS:
                total, queued = _enqueue(state, queue, count, root, guesses[item], beta)
                guesses[item] = guesses[item] if total < beta else NO_GUESS
                count += queued
        if count == 0 or halted(state):
            return
        # A whole block is read far faster in order than row by row as the groups ask for it.
        crowded = _CROWD * count > root.size
        for block in range(len(state.table.codes)):
            if crowded:
                for row in range(root.size):
                    prefetch(state.table.codes, (block * root.size + row) * LANES)
            for item in range(count):
                _scan(state, queue, item, block, 1 - crowded)
        for scan in queue.scans[:count]:
            # The best guess may be a candidate, and so save one more.
            bound = (2 * scan["size"] + scan["deficit"] - 1) * state.table.weights[0]
            node = Node(0, 0, scan["size"], 0, 0)
            remember(state, (scan["low"], scan["high"]), node, Finding(bound, scan["guess"], False))
        state.meter[0]["nodes"] += count


@routine
def _enqueue(
    state: State, queue: Queue, place: int, root: Node, guess: int, beta: int
) -> tuple[int, int]:
    """A guess's bound so far, and whether that needs a group which now stands in the queue."""
    count, total = split(state, root, guess, opaque(0))
    unknown = -1
    for item in range(count):
        group = state.groups[0, item]
        if total >= beta or group["size"] < _LEAST_ROWS:
            break
        key = key_of(state, enter(state, root, guess, item), state.meter[0]["width"])
        known = recall(state, key).total
        total += max(0, known - group["bound"])
        if known == 0 and unknown < 0:
            unknown = item
    if total >= beta or unknown < 0:
        return total, 0

    node, scan = enter(state, root, guess, unknown), queue.scans[place]
    rows = members(state, node)
    scan["low"], scan["high"] = key_of(state, node, state.meter[0]["width"])
    scan["size"], scan["deficit"] = node.size, node.size - 1
    scan["guess"] = state.table.columns[rows[0]]
    for item in range(len(rows)):
        queue.rows[place, item] = rows[item]
    for block in range(len(queue.legal)):
        queue.legal[block, place] = state.legal[node.level, block]
    return total, 1


@inline
def _scan(state: State, queue: Queue, item: int, block: int, ahead: int) -> None:
    scan, legal, runs = queue.scans[item], queue.legal[block, item], state.runs[:1]
    if legal and scan["size"] - state.table.most_groups[block] < scan["deficit"]:
        rows = queue.rows[item, : scan["size"]]
        runs[0]["stop"], runs[0]["weight"] = len(rows), 1
        deficits, better = block_deficits(state, rows, runs, block, legal, scan["deficit"], ahead)
        if better:
            store(state.deficits, 0, deficits)
        while better:
            lane = lowest_bit(better)
            better &= better - 1
            if state.deficits[lane] < scan["deficit"]:
                scan["deficit"], scan["guess"] = state.deficits[lane], block * LANES + lane
