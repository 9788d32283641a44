"""Whether every candidate can be found in time, however many guesses that takes in all.

A node that cannot be won names a core: some of its words that already cannot be. Each guess that
fails does so on one group's core, which rules out other guesses and steers the choice of the next.
When no guess is left, the cores that were used make the node's own.
"""

from typing import NamedTuple

from wordsieve.kernels.compile import inline, routine, view
from wordsieve.kernels.cores import (
    core_at,
    gather,
    keep,
    least_dangerous,
    parting,
    rate,
    strike,
    together,
    warn,
)
from wordsieve.kernels.deficits import Rows
from wordsieve.kernels.memo import Key, key_of, recall, remember
from wordsieve.kernels.split import enter, pass_down, protected, split
from wordsieve.kernels.state import NO_GUESS, Finding, Node, State, halted, members, opaque
from wordsieve.kernels.table import NORMAL, RARE
from wordsieve.kernels.vectors import LANES, lowest_bit

_FIRST_BLOCKS = 4
"""The blocks from which an easy node takes its first guess."""
_WINS, _FAILS, _TELLS_NOTHING = range(3)
"""What the trial of a guess shows. One that tells nothing here tells nothing in any subset."""
_NO_BEAM = 0
"""The width under which the memo keeps these findings."""


class Outcome(NamedTuple):
    """A winning guess; or NO_GUESS, and the size of the core that is left in `_core`."""

    guess: int
    size: int


@routine
def safe_guess(state: State, node: Node) -> int:
    """A guess after which no protected word need be lost, or NO_GUESS if there is none."""
    if node.size <= node.left:
        return int(state.table.columns[members(state, node)[0]])
    if state.pool[0] > len(state.pool) * 3 // 4:
        state.pool[0] = 0
        for left in range(len(state.heads)):
            for row in range(state.heads.shape[1]):
                state.heads[left, row] = 0
    guarded = protected(state, node)
    if guarded.size == 0:
        return int(state.table.columns[members(state, node)[0]])
    return _wins(state, guarded, opaque(1)).guess


@routine
def _wins(state: State, node: Node, look_for_cores: int) -> Outcome:
    """Whether all of a node's words can be found in time.

    `look_for_cores` is 0 if a caller has done so. After a halt the result says nothing.
    """
    rows, level = members(state, node), node.level
    if node.size <= node.left:
        return Outcome(state.table.columns[rows[0]], 0)
    if node.left <= 1:
        return Outcome(NO_GUESS, _copy(rows, _core(state, level)))
    key = key_of(state, node, opaque(_NO_BEAM))
    known = recall(state, key)
    state.meter[0]["nodes"] += 1
    state.meter[0]["work"] += 8
    if known.exact or (look_for_cores and gather(state, node, node.left)):
        return Outcome(known.guess, _copy(rows, _core(state, level)))

    if node.left == 2:
        guess, core_size = _last_chance(state, node)
        return _settle(state, node, key, guess, core_size)

    kept, core_size = gather(state, node, node.left - 1), 0
    easy = node.left == 3 or node.size < 5.0 ** (node.left - 2)
    rate(state, node, _FIRST_BLOCKS if easy else len(state.table.codes))
    while True:
        guess = least_dangerous(state, level)
        if guess == NO_GUESS:
            break

        # 1. A kept core may rule the guess out. A general failure says as much of other guesses.
        blamed_size, general = _kept_core(state, node, kept, guess), True
        trial = _FAILS if blamed_size else _WINS

        # 2. Else play it: on the node's core so far, where it fails soonest, and then on all.
        core = Node(level, len(state.inside), core_size, 0, node.left)
        parts = 2 if 0 < core_size < node.size else 1
        while parts and trial == _WINS:
            part = core if parts == 2 else node
            parts -= 1
            count, _ = split(state, part, guess, opaque(0))
            if count and state.groups[level, 0]["size"] == node.size:
                trial = _TELLS_NOTHING
                break
            for item in range(count):
                after = _wins(state, enter(state, part, guess, item), opaque(0))
                if halted(state):
                    return Outcome(NO_GUESS, 0)
                if after.guess == NO_GUESS:
                    trial, general = _FAILS, state.table.mode == NORMAL
                    blamed_size = _copy(_core(state, level + 1)[: after.size], state.blamed[level])
                    break
        if trial == _WINS:
            break

        # 3. In hard mode the failure may be due to this guess's clue. Try the same words without.
        blamed = state.blamed[level, :blamed_size] if trial == _FAILS else rows
        if not general:
            below = Node(level + 1, 0, _copy(blamed, state.rows[level + 1]), 0, node.left - 1)
            pass_down(state, level)
            general = _wins(state, below, opaque(0)).guess == NO_GUESS
            if halted(state):
                return Outcome(NO_GUESS, 0)

        # 4. Learn from it.
        if easy:
            easy = False
            rate(state, node, len(state.table.codes))
        state.alive[level, guess >> 6] &= ~(1 << (guess & 63))
        if general:
            strike(state, level, blamed)
        if trial == _FAILS:
            size_before, core_size = core_size, _merge(state, level, core_size, blamed)
            if node.left > 3 and (general or core_size > size_before):
                warn(state, level, blamed)

    if core_size == 0:
        core_size = _copy(rows, _core(state, level))
    return _settle(state, node, key, guess, core_size)


@inline
def _settle(state: State, node: Node, key: Key, guess: int, core_size: int) -> Outcome:
    """Remember a node's outcome, and its core if it has no winning guess."""
    if guess == NO_GUESS:
        keep(state, _core(state, node.level)[:core_size], node.left)
    remember(state, key, node, Finding(0, guess, True))
    return Outcome(guess, core_size)


@view
def _core(state: State, level: int) -> Rows:
    """The second half of a level's rows."""
    return state.rows[level, len(state.inside) :]


@inline
def _copy(rows: Rows, target: Rows) -> int:
    for item in range(len(rows)):
        target[item] = rows[item]
    return len(rows)


@routine
def _merge(state: State, level: int, size: int, rows: Rows) -> int:
    """Add rows to a level's core, and return its new size."""
    core = _core(state, level)
    for row in core[:size]:
        state.inside[row] = 1
    for row in rows:
        if not state.inside[row]:
            core[size] = row
            size += 1
    for row in core[:size]:
        state.inside[row] = 0
    return size


@routine
def _kept_core(state: State, node: Node, kept: int, guess: int) -> int:
    """Copy to `blamed` the smallest kept core that this guess fails on, and return its size."""
    best = 0
    for at in state.near[node.level, :kept]:
        smaller = best == 0 or state.pool[at + 1] < state.pool[best + 1]
        if smaller and together(state, core_at(state, at), guess):
            best = at
    state.meter[0]["work"] += kept
    return _copy(core_at(state, best), state.blamed[node.level]) if best else 0


@routine
def _last_chance(state: State, node: Node) -> tuple[int, int]:
    """`_wins` with two guesses left. A small core rules out more, so it is pared down."""
    guess, size = _telling_guess(state, node)
    if guess != NO_GUESS:
        return guess, 0
    core = _core(state, node.level)
    _copy(members(state, node)[:size], core)
    for item in range(size - 1, -1, -1):
        if item < size and size > 3:
            core[item], core[size - 1] = core[size - 1], core[item]
            guess, needed = _telling_guess(state, Node(node.level, len(core), size - 1, 0, 2))
            if guess == NO_GUESS:
                size = needed
    return NO_GUESS, size


@routine
def _telling_guess(state: State, node: Node) -> tuple[int, int]:
    """A guess that tells all the rows apart, or else how many of the first are too many."""
    needed = 0
    for block in range(len(state.table.codes)):
        hopeful, read = parting(state, members(state, node), node.level, block)
        needed = max(needed, read)
        while hopeful:
            guess = block * LANES + lowest_bit(hopeful)
            hopeful &= hopeful - 1
            if state.table.most_groups[block] <= RARE:
                return guess, 0
            # Rare codes hide their patterns.
            split(state, node, guess, opaque(1))
            if state.groups[node.level, 0]["size"] == 1:
                return guess, 0
    return NO_GUESS, needed
