"""The counting bound, and the guesses that it cannot rule out.

After a guess, only the heaviest word of each group can be found in one more. So on candidates of
weight W a guess costs at least 2W plus its deficit, less its own weight if it is a candidate.
With equal weights that is 3n - k, less one. With two guesses left, the deficit is lost as well.
"""

import numpy as np

from wordsieve.kernels.compile import inline, routine
from wordsieve.kernels.deficits import Rows, block_deficits
from wordsieve.kernels.state import LOSS, Node, Records, State, is_legal, members
from wordsieve.kernels.table import RARE
from wordsieve.kernels.vectors import LANES, lowest_bit, store

_LISTED = -(2**30)
"""The bonus that keeps a candidate from being listed twice."""


@routine
def shortlist(state: State, node: Node, limit: int, keep: int) -> int:
    """Put the best `keep` guesses with a bound under `limit` in the level's options, sorted.

    Returns how many there are.
    """
    table, rows, heap = state.table, members(state, node), state.options[node.level]
    step = 1 + table.loss_rate if node.left == 2 else 1
    perfect = 2 * node.weight
    if node.left == 2 and limit <= LOSS and _all_protected(state, rows):
        step, limit = node.weight, min(limit, perfect + 1)  # Only a perfect split will do.

    # 1. Only a candidate can cost less than a perfect split, and a poor one shows itself early.
    count = 0
    for row in rows:
        weight, guess = table.weights[row], table.columns[row]
        if not is_legal(state, node.level, guess):
            # An obscure word is tried only as the likeliest, which also leaves every node a move.
            if row == rows[0]:
                bound = perfect + step * _deficit(state, rows, guess, node.weight) - weight
                count, limit = _offer(heap, count, keep, limit, bound, guess)
            continue
        state.bonus[guess] = weight
        if perfect - weight < limit:
            bound = perfect + step * _deficit(state, rows, guess, weight // step) - weight
            if bound <= perfect:
                state.bonus[guess] = _LISTED
                count, limit = _offer(heap, count, keep, limit, bound, guess)

    # 2. Scan the other guesses, until the blocks that remain split too poorly.
    runs = state.runs[: _find_runs(state, rows)]
    groups, least = -1, 0
    for block in range(len(table.codes)):
        if table.most_groups[block] != groups:
            groups = table.most_groups[block]
            least = _weight_after(runs, groups) * step - table.weights[rows[0]]
        if perfect + max(least, 0) >= limit:
            break
        legal = state.legal[node.level, block]
        if legal == 0:
            continue
        room = min((limit - perfect + step - 1) // step, -_LISTED)
        deficits, hopeful = block_deficits(state, rows, runs, block, legal, room, 1)
        if hopeful:
            store(state.deficits, 0, deficits)
        while hopeful:
            lane = lowest_bit(hopeful)
            hopeful &= hopeful - 1
            guess = block * LANES + lane
            # A guess that leaves one group tells nothing.
            if state.deficits[lane] + table.weights[rows[0]] < node.weight:
                bound = perfect + step * state.deficits[lane] - state.bonus[guess]
                count, limit = _offer(heap, count, keep, limit, bound, guess)

    for row in rows:
        state.bonus[table.columns[row]] = 0
    for end in range(count - 1, 0, -1):
        bound, guess = heap[end]["bound"], heap[end]["guess"]
        _put(heap, end, heap[0]["bound"], heap[0]["guess"])
        _sink(heap, end, bound, guess)
    return count


@inline
def member_bound(state: State, node: Node) -> int:
    """A lower bound on a node's total from its own candidates alone, with no scan."""
    rows = members(state, node)
    saving = 0
    for row in rows:
        weight = state.table.weights[row]
        if weight <= saving:
            break
        saving = max(saving, weight - _deficit(state, rows, state.table.columns[row], weight - 1))
    return 2 * node.weight - saving


@inline
def _deficit(state: State, rows: Rows, guess: int, most: int) -> int:
    """One guess's deficit, or something over `most` as soon as it passes that."""
    meter = state.meter[0]
    meter["stamp"] += 1
    stamp, deficit = meter["stamp"], 0
    codes, lane = state.table.codes[guess >> 6], np.uint8(guess & 63)
    for row in rows:
        code = codes[row, lane]
        if state.marks[code] == stamp and code != RARE:
            deficit += state.table.weights[row]
            if deficit > most:
                break
        state.marks[code] = stamp
    meter["work"] += 4
    return deficit


@inline
def _all_protected(state: State, rows: Rows) -> bool:
    least = LOSS
    for row in rows:
        least = min(least, state.table.stakes[row])
    return least == LOSS


@inline
def _find_runs(state: State, rows: Rows) -> int:
    count = 0
    for item in range(len(rows)):
        weight = state.table.weights[rows[item]]
        if count == 0 or state.runs[count - 1]["weight"] != weight:
            count += 1
        state.runs[count - 1]["stop"], state.runs[count - 1]["weight"] = item + 1, weight
    return count


@inline
def _weight_after(runs: Records, skipped: int) -> int:
    """The weight of all rows but the first few: the least deficit with that many groups."""
    weight = 0
    for run in runs:
        if run["stop"] > skipped:
            weight += (run["stop"] - skipped) * run["weight"]
            skipped = run["stop"]
    return weight


@inline
def _offer(
    heap: Records, count: int, keep: int, limit: int, bound: int, guess: int
) -> tuple[int, int]:
    """Add to a heap with the worst guess on top. Returns its new count, and the new limit."""
    if bound >= limit:
        return count, limit
    if count == keep:
        _sink(heap, count, bound, guess)
    else:
        place = count
        count += 1
        while place and _before(heap, (place - 1) >> 1, bound, guess):
            parent = (place - 1) >> 1
            _put(heap, place, heap[parent]["bound"], heap[parent]["guess"])
            place = parent
        _put(heap, place, bound, guess)
    return count, heap[0]["bound"] if count == keep else limit


@routine
def _sink(heap: Records, count: int, bound: int, guess: int) -> None:
    """Replace the top of the heap."""
    place, child = 0, 1
    while child < count:
        if child + 1 < count:
            child += _before(heap, child, heap[child + 1]["bound"], heap[child + 1]["guess"])
        if _before(heap, child, bound, guess):
            break
        _put(heap, place, heap[child]["bound"], heap[child]["guess"])
        place, child = child, 2 * child + 1
    _put(heap, place, bound, guess)


@inline
def _before(heap: Records, place: int, bound: int, guess: int) -> bool:
    held = heap[place]
    before: bool = (held["bound"] < bound) | ((held["bound"] == bound) & (held["guess"] < guess))
    return before


@inline
def _put(heap: Records, place: int, bound: int, guess: int) -> None:
    heap[place]["bound"], heap[place]["guess"] = bound, guess
