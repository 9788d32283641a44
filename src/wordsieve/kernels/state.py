"""What one thread of the search writes, and the small values that it passes around.

Here a guess is a column of the table: `guess >> 6` is its block, and `guess & 63` its lane.
"""

from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordsieve.compiler.boundary import Reused
from wordsieve.kernels.compile import Array1, Array2, inline, view
from wordsieve.kernels.table import RARE, Ints, PatternTable, bitset
from wordsieve.kernels.vectors import LANES, stopped

Records: TypeAlias = NDArray[Any]

INFINITE = 2**62
LOSS = 2**44
"""The stake on a word that must not be lost: more than twice any total without such a loss."""
NO_GUESS = -1
PAIRWISE_ROWS = 40
"""The most rows that a scan will compare pair by pair."""
_POOL_ITEMS = 2**22

_METER = np.dtype([(name, np.int64) for name in ("nodes", "work", "budget", "width", "stamp")])
_GROUP = np.dtype([(name, np.int64) for name in ("start", "size", "weight", "bound")])
_OPTION = np.dtype([("bound", np.int64), ("guess", np.int64)])
_RUN = np.dtype([("stop", np.int64), ("weight", np.int64)])


class Node(NamedTuple):
    """The candidates `rows[level, start : start + size]`, with `left` guesses to find them."""

    level: int
    start: int
    size: int
    weight: int
    left: int


class Finding(NamedTuple):
    """A node's total and its best guess, or else a lower bound and the guess to try first."""

    total: int
    guess: int
    exact: bool


class State(NamedTuple):
    """One thread's search. Arrays indexed by level belong to the node at that depth."""

    table: PatternTable
    memo: Array2[np.int64]
    """Shared by all threads."""
    stop: Ints
    """Another thread sets its first item to end the search."""
    meter: Annotated[Array1[np.void], _METER]
    rows: Array2[np.uint32]
    """[level, item]: the candidates, group after group. The second half holds the level's core."""
    groups: Annotated[Array2[np.void], _GROUP]
    """[level, item]: the groups of the guess under trial."""
    options: Annotated[Array2[np.void], _OPTION]
    """[level, item]: the guesses worth a trial."""
    legal: Array2[np.int64]
    """[level, block]: a bitset of the guesses that the mode allows."""
    bonus: Array1[np.int32]
    """During a scan, the weight of each column that is a candidate; otherwise zero."""
    runs: Annotated[Array1[np.void], _RUN]
    """During a scan, the stretches of rows that weigh the same."""
    vectors: Array1[np.uint8]
    deficits: Array1[np.int32]
    tally: Ints
    """By code, or by RARE + 1 + pattern for a rare one. Zero between uses."""
    marks: Ints
    """By code: the stamp of the last count that met it."""
    keys: Array2[np.uint32]
    """[0]: each row's place in `tally`. [1]: the distinct ones."""
    alive: Array2[np.int64]
    """[level, block]: a bitset of the guesses that no core has ruled out."""
    danger: Array2[np.int32]
    """[level, column]: the lower, the sooner a guess is tried for a certain win."""
    blamed: Array2[np.uint32]
    """[level, item]: the core on which the last guess failed."""
    pool: Array1[np.uint32]
    """The last place in use, and then the kept cores."""
    heads: Array2[np.uint32]
    """[guesses left, row]: where a list of kept cores starts, or 0."""
    near: Array2[np.uint32]
    """[level, item]: the kept cores that the node holds."""
    inside: Array1[np.uint8]
    """By row. Zero between uses."""


class _ReusedState(Reused, State):
    pass


def new_state(table: PatternTable, memo: Ints, stop: Ints, levels: int) -> State:
    """A state whose top level holds every row and allows every column."""
    blocks, count, _ = table.codes.shape
    columns, length = table.letters.shape
    state = _ReusedState(
        table,
        memo,
        stop,
        meter=np.zeros(1, _METER),
        rows=np.empty((levels, 2 * count), np.uint32),
        groups=np.empty((levels, count), _GROUP),
        options=np.empty((levels, columns), _OPTION),
        legal=np.empty((levels, blocks), np.int64),
        bonus=np.zeros(blocks * LANES, np.int32),
        runs=np.empty(count, _RUN),
        vectors=np.empty(PAIRWISE_ROWS * LANES, np.uint8),
        deficits=np.empty(LANES, np.int32),
        tally=np.zeros(RARE + 1 + 3**length, np.int64),
        marks=np.zeros(RARE + 1, np.int64),
        keys=np.empty((2, count + 1), np.uint32),
        alive=np.empty((levels, blocks), np.int64),
        danger=np.empty((levels, blocks * LANES), np.int32),
        blamed=np.empty((levels, count), np.uint32),
        pool=np.zeros(min(_POOL_ITEMS, 64 * count**2), np.uint32),
        heads=np.zeros((levels, count), np.uint32),
        near=np.empty((levels, min(2**15, 32 * count)), np.uint32),
        inside=np.zeros(count, np.uint8),
    )
    state.rows[0, :count] = np.arange(count)
    state.legal[:] = bitset(np.ones(columns, np.bool_))
    return state


@view
def members(state: State, node: Node) -> NDArray[np.uint32]:
    """A node's rows, heaviest first."""
    return state.rows[node.level, node.start : node.start + node.size]


@inline
def is_legal(state: State, level: int, guess: int) -> bool:
    """Whether a guess may be played at this level."""
    return bool(state.legal[level, guess >> 6] >> (guess & 63) & 1)


@inline
def opaque(constant: int) -> int:
    """Hide a literal, for which Numba would compile a second copy. A recursive one can crash."""
    return constant + 0


@inline
def halted(state: State) -> bool:
    """Whether the search must end. From then on its results mean nothing."""
    work = state.meter[0]["work"]
    return work > state.meter[0]["budget"] or stopped(state.stop, work)
