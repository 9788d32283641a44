"""The counting bound for many first guesses at once.

Most guesses are refuted by the most parts into which a second guess splits each of their large
groups. Here a vector holds a bit for each of 512 groups, so one pass over the table counts that
for them all. The bounds go to the memo.

It needs equal weights, four guesses or more left, every guess to stay legal, and no rare codes.
"""

from typing import Annotated, NamedTuple

import numpy as np

from wordsieve.kernels.compile import Array1, Array2, inline, kernel, routine
from wordsieve.kernels.memo import key_of, recall, remember
from wordsieve.kernels.split import child, split
from wordsieve.kernels.state import NO_GUESS, Finding, Node, State, halted, members, opaque
from wordsieve.kernels.table import RARE, Ints, new_vectors
from wordsieve.kernels.vectors import LANES, lane_bits, load, lowest_bit, no_bytes, store, widen

PLACES = 8 * LANES
_SCAN = np.dtype([(name, np.int64) for name in ("low", "high", "size", "guess")])
_ABREAST = 4
"""The columns that share a reading of the rows. With more, `met` would leave the cache."""
_LEAST_ROWS, _LEAST_PLACES = 24, PLACES * 3 // 4
"""A smaller group, or a shorter queue, is left to the search, which scans those for less."""


class ScanQueue(NamedTuple):
    """The groups that wait for a pass. Place p is bit p // LANES of lane p % LANES."""

    scans: Annotated[Array1[np.void], _SCAN]
    """Each one's key and size, and its best guess so far."""
    parts: Array1[np.int32]
    """Into how many that guess splits it."""
    holding: Array2[np.uint8]
    """[row, lane]: the groups that hold the row."""
    met: Array2[np.uint8]
    """[code * _ABREAST + column, lane]: the groups with a row of that code. Zero between uses."""


def new_queue(rows: int) -> ScanQueue:
    """An empty queue."""
    holding, met = (new_vectors(count) for count in (rows, RARE * _ABREAST))
    met[:] = 0
    return ScanQueue(np.empty(PLACES, _SCAN), np.empty(PLACES, np.int32), holding, met)


@kernel
def screen(state: State, queue: ScanQueue, root: Node, guesses: Ints, beta: int) -> None:
    """Replace by NO_GUESS those guesses whose total is shown to be at least beta."""
    alive = len(guesses)
    while alive and not halted(state):
        for row in range(root.size):
            store(queue.holding, row * LANES, no_bytes())
        count, waiting, alive = 0, alive, 0
        for item in range(len(guesses)):
            if guesses[item] != NO_GUESS:
                end = count + (PLACES - count) // waiting
                total, count = _enqueue(state, queue, root, guesses[item], beta, count, end)
                guesses[item] = guesses[item] if total < beta else NO_GUESS
                waiting, alive = waiting - 1, alive + (total < beta)
        if count < _LEAST_PLACES:
            return
        for block in range(len(state.table.codes)):
            for lane in range(0, LANES, _ABREAST):
                _count_parts(state, queue, block, lane)
        for place in range(count):
            scan = queue.scans[place]
            # The best guess may be a candidate, and so save one more.
            bound = (3 * scan["size"] - queue.parts[place] - 1) * state.table.weights[0]
            node = Node(0, 0, scan["size"], 0, 0)
            remember(state, (scan["low"], scan["high"]), node, Finding(bound, scan["guess"], False))
        state.meter[0]["nodes"] += count
        state.meter[0]["work"] += root.size * len(state.table.letters) // 4


@routine
def _enqueue(
    state: State, queue: ScanQueue, root: Node, guess: int, beta: int, place: int, end: int
) -> tuple[int, int]:
    """A guess's bound so far. If that is under beta, queue its largest unknown groups."""
    count, total = split(state, root, guess, opaque(0))
    groups = state.groups[0]
    for item in range(count):
        if groups[item]["size"] < _LEAST_ROWS:
            count = item
            break
        known = recall(state, key_of(state, child(state, root, item), state.meter[0]["width"]))
        total += max(0, known.total - groups[item]["bound"])
        groups[item]["bound"] = known.total
    for item in range(count):
        if total < beta and place < end and groups[item]["bound"] == 0:
            node, scan = child(state, root, item), queue.scans[place]
            scan["low"], scan["high"] = key_of(state, node, state.meter[0]["width"])
            scan["size"], queue.parts[place] = node.size, 0
            for row in members(state, node):
                queue.holding[row, place % LANES] |= 1 << place // LANES
            place += 1
    return total, place


@inline
def _count_parts(state: State, queue: ScanQueue, block: int, first: int) -> None:
    """Try a few columns on every group."""
    codes, met = state.table.codes[block], queue.met
    for row in range(len(codes)):
        held = load(queue.holding, row * LANES)
        for lane in range(_ABREAST):
            at = (codes[row, np.uint8(first + lane)] * _ABREAST + lane) * LANES
            store(met, at, load(met, at) | held)
    stop = state.table.most_groups[block] * _ABREAST
    for lane in range(min(_ABREAST, len(state.table.letters) - block * LANES - first)):
        for bit in range(8):
            parts = no_bytes()
            for at in range(lane, stop, _ABREAST):
                parts -= load(met, at * LANES) & (1 << bit) != 0
            better = lane_bits(load(queue.parts, bit * LANES) < widen(parts))
            if better:
                store(state.deficits, 0, widen(parts))
            while better:
                place = bit * LANES + lowest_bit(better)
                better &= better - 1
                queue.parts[place] = state.deficits[place % LANES]
                queue.scans[place]["guess"] = block * LANES + first + lane
    for at in range(stop):
        store(met, at * LANES, no_bytes())
