"""Cores: sets of candidates that are known to be too hard for some number of guesses.

A set that holds a core is too hard as well, so one core rules out every guess that leaves it in
one group. Those are struck 64 at a time. In normal mode cores are kept for later nodes, in lists
under one of their rows: `pool[at]` is the next in the list, then come the size and the rows.
"""

from wordsieve.kernels.compile import inline, routine, view
from wordsieve.kernels.deficits import Rows, block_deficits
from wordsieve.kernels.state import NO_GUESS, Node, State, members
from wordsieve.kernels.table import NORMAL, RARE
from wordsieve.kernels.vectors import (
    LANES,
    Lanes,
    lane_bits,
    load,
    lowest_bit,
    no_bytes,
    store,
    widen,
)

_PAIRED_ROWS = 60
"""Up to this many rows, guesses are compared by the pairs that they leave together."""
_FEW, _MANY = 16, 256
"""How far a list is read: for cores of two guesses, which are cheap to find again, and others."""


@view
def core_at(state: State, at: int) -> Rows:
    """The rows of a kept core."""
    return state.pool[at + 2 : at + 2 + state.pool[at + 1]]


@routine
def keep(state: State, rows: Rows, left: int) -> None:
    """Remember a core, if there is room."""
    pool, at = state.pool, state.pool[0] + 1
    if state.table.mode == NORMAL and at + 2 + len(rows) <= len(pool):
        owner = rows[at % len(rows)]
        pool[at], pool[at + 1] = state.heads[left, owner], len(rows)
        for item in range(len(rows)):
            pool[at + 2 + item] = rows[item]
        state.heads[left, owner], pool[0] = at, at + 1 + len(rows)


@routine
def gather(state: State, node: Node, left: int) -> int:
    """List in the level's `near` the kept cores for this many guesses that the node holds."""
    rows, near, count = members(state, node), state.near[node.level], 0
    for row in rows:
        state.inside[row] = 1
    for row in rows:
        at = state.heads[left, row]
        for _ in range(_MANY if left > 2 else _FEW):
            if at == 0 or count == len(near):
                break
            near[count] = at
            count += _all_inside(state, core_at(state, at))
            at = state.pool[at]
    for row in rows:
        state.inside[row] = 0
    state.meter[0]["work"] += 4 * len(rows)
    return count


@inline
def _all_inside(state: State, rows: Rows) -> bool:
    for row in rows:  # noqa: SIM110
        if not state.inside[row]:
            return False
    return True


@inline
def together(state: State, rows: Rows, guess: int) -> bool:
    """Whether a guess surely leaves these rows in one group."""
    codes, lane = state.table.codes[guess >> 6], guess & 63
    first = codes[rows[0], lane]
    for row in rows:
        if codes[row, lane] != first:
            return False
    return bool(first != RARE)


@inline
def playable(state: State, level: int, block: int) -> int:
    """A block's guesses. Normal mode has them all, as a core must hold at every node."""
    return -1 if state.table.mode == NORMAL else int(state.legal[level, block])


@inline
def parting(state: State, rows: Rows, level: int, block: int) -> tuple[int, int]:
    """A block's guesses that may tell all these rows apart, and how many rows that took."""
    hopeful, item = playable(state, level, block), 1
    while hopeful and item < len(rows):
        code, seen = _codes(state, block, rows[item]), no_bytes()
        for earlier in range(item):
            seen |= _codes(state, block, rows[earlier]) == code
        hopeful &= ~lane_bits(seen & (code != RARE))
        item += 1
    state.meter[0]["work"] += 1 + item * item // 14
    return hopeful, item


@routine
def rate(state: State, node: Node, blocks: int) -> None:
    """Bring to life the guesses of this many blocks, each with a danger: how poorly it splits."""
    rows, runs = members(state, node), state.runs[:1]
    runs[0]["stop"], runs[0]["weight"] = node.size, 1
    for block in range(len(state.table.codes)):
        alive = playable(state, node.level, block) if blocks else 0
        state.alive[node.level, block] = alive
        if alive:
            blocks -= 1
            if node.size <= _PAIRED_ROWS:
                danger = _pairs(state, rows, block) * (2**17 // node.size**2)
            else:
                danger, _ = block_deficits(state, rows, runs, block, alive, node.size + 1, 1)
                danger *= 2**16 // node.size + 1
            store(state.danger[node.level], block * LANES, danger)


@routine
def least_dangerous(state: State, level: int) -> int:
    """The living guess to try next, or NO_GUESS."""
    danger, least, best = state.danger[level], 2**31 - 1, NO_GUESS
    for block in range(state.alive.shape[1]):
        better = state.alive[level, block]
        if better:
            better &= lane_bits(load(danger, block * LANES) < least)
        while better:
            guess = block * LANES + lowest_bit(better)
            better &= better - 1
            if danger[guess] < least:
                least, best = danger[guess], guess
    state.meter[0]["work"] += state.alive.shape[1] // 2
    return best


@routine
def strike(state: State, level: int, core: Rows) -> None:
    """Rule out the guesses that leave a core in one group."""
    for block in range(state.alive.shape[1]):
        if state.alive[level, block]:
            first = _codes(state, block, core[0])
            same = first != RARE
            for row in core[1:]:
                same &= _codes(state, block, row) == first
            state.alive[level, block] &= ~lane_bits(same)
            state.meter[0]["work"] += 1 + len(core) // 4


@routine
def warn(state: State, level: int, core: Rows) -> None:
    """Make the guesses that split a core poorly wait."""
    danger, rows = state.danger[level], core[:_PAIRED_ROWS]
    for block in range(state.alive.shape[1]):
        if state.alive[level, block]:
            more = _pairs(state, rows, block) * (2**15 // len(rows) ** 2)
            store(danger, block * LANES, load(danger, block * LANES) + more)


@inline
def _pairs(state: State, rows: Rows, block: int) -> Lanes:
    """How many pairs of rows each guess leaves together."""
    total = widen(no_bytes())
    for item in range(1, len(rows)):
        code, seen = _codes(state, block, rows[item]), no_bytes()
        for earlier in range(item):
            seen -= _codes(state, block, rows[earlier]) == code
        total += widen(seen)
    state.meter[0]["work"] += 2 + len(rows) ** 2 // 14
    return total


@inline
def _codes(state: State, block: int, row: int) -> Lanes:
    return load(state.table.codes, (block * state.table.codes.shape[1] + row) * LANES)
