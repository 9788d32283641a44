"""The patterns of one position, laid out for the search.

A row is a candidate, heaviest first. A column is a guess, best splitters first, so that a scan
meets its winner early and can skip the end. Each guess numbers its own patterns in order of first
appearance. Those codes fit a byte at any word length, and are small enough to count with bitsets.
"""

import hashlib
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordsieve.kernels.compile import Array1, Array2, Array3, kernel
from wordsieve.kernels.patterns import Blocks, Letters, block_patterns, in_blocks
from wordsieve.kernels.vectors import LANES, store
from wordsieve.work import over_range

Ints: TypeAlias = Array1[np.int64]

NORMAL, HARD, STRICT = range(3)
RARE = 224
"""The code that a guess's 225th and later patterns share. Bounds treat each as a new group."""
_STRIDE = LANES + 16
"""Not a power of two, so that a lane's patterns spread over the cache."""
_MIXED_ROWS = 64
"""In these first rows new patterns are too common for a branch to be predicted."""
_SAMPLE_ROWS, _SAMPLE_STEP = 32, 6
"""Columns are ordered by how they split a sample: about that many rows, or every sixth."""


class PatternTable(NamedTuple):
    """All that the search reads and never writes."""

    codes: Array3[np.uint8]
    """[block, row, lane]"""
    most_groups: Ints
    """The most groups that any guess makes of all the rows, in each block or a later one."""
    letters: Letters
    """Each column's word."""
    columns: Ints
    """The column of each row's own word."""
    weights: Ints
    stakes: Ints
    """What it costs to lose each row."""
    salts: Array2[np.uint64]
    """Two random words for each row and then each block, from which keys are made."""
    having: Array3[np.int64]
    """Bitsets of columns, [place or length + copies - 1, letter, block]. Empty in normal mode."""
    mode: int
    loss_rate: int
    """No row's stake is less than this times its weight."""


def table_bytes(rows: int, columns: int) -> int:
    """The memory that a table's codes take."""
    return rows * (columns + LANES)


def build_table(
    guesses: Letters,
    members: Ints,
    weights: Ints,
    stakes: Ints,
    mode: int,
    threads: int | None,
    thorough: bool = False,
) -> tuple[PatternTable, Ints]:
    """The table whose rows are `guesses[members]`, and which guess each column is.

    A thorough one takes thrice as long to make, and saves a long search a third of its scans.
    """
    answers = guesses[members]
    step = 1 if thorough else min(_SAMPLE_STEP, 1 + len(answers) // _SAMPLE_ROWS)
    sample = answers[::step].copy()
    _, splits = _coded(sample, guesses, threads)
    order = np.argsort(-splits[: len(guesses)].clip(0, 2**15 - 1).astype(np.int16), kind="stable")
    letters = guesses.take(order, axis=0)
    codes, splits = _coded(answers, letters, threads)
    for block in codes if thorough else ():
        _commonest_first(block)
    most_groups = np.maximum.accumulate(splits.reshape(-1, LANES).max(axis=1)[::-1])[::-1].copy()
    column_of = np.empty(len(order), np.int64)
    column_of[order] = np.arange(len(order))
    noise = hashlib.shake_128().digest(16 * (len(answers) + len(codes)))
    salts = np.frombuffer(noise, "<u8").astype(np.uint64).reshape(-1, 2)
    having = np.zeros((0, 0, 0), np.int64) if mode == NORMAL else _having(letters)
    rate = int((stakes // weights).min())
    columns = column_of[members]
    return PatternTable(
        codes, most_groups, letters, columns, weights, stakes, salts, having, mode, rate
    ), order


def new_vectors(count: int) -> Array2[np.uint8]:
    """Room for vectors, each of which fills one line of the cache and not parts of two."""
    room = np.empty((count + 1) * LANES, np.uint8)
    return room[-room.ctypes.data % LANES :][: count * LANES].reshape(count, LANES)


def bitset(flags: NDArray[np.bool_]) -> Ints:
    """Flags along the last axis as one integer for each block."""
    padding = [(0, 0)] * (flags.ndim - 1) + [(0, -flags.shape[-1] % LANES)]
    return np.packbits(np.pad(flags, padding), axis=-1, bitorder="little").view(np.int64)


def _commonest_first(block: NDArray[np.uint8]) -> None:
    """Number each lane's codes again, by how many rows have them. Rare ones stay rare."""
    places = block + np.arange(LANES) * (RARE + 1)
    counts = np.bincount(places.ravel(), minlength=LANES * (RARE + 1)).reshape(LANES, -1)
    counts[:, RARE] = -1
    block[:] = (-counts).argsort(kind="stable").argsort().astype(np.uint8).ravel()[places]


def _having(letters: Letters) -> Ints:
    alphabet = np.arange(int(letters.max()) + 1, dtype=np.uint8)[:, None]
    placed = [bitset(column == alphabet) for column in letters.T.copy()]
    copies = [np.zeros_like(placed[0]) for _ in range(len(placed) + 1)]
    for place in placed:
        for count in range(len(placed) - 1, 0, -1):
            copies[count] |= copies[count - 1] & place
        copies[0] |= place
    return np.array(placed + copies)


def _coded(
    answers: Letters, guesses: Letters, threads: int | None
) -> tuple[NDArray[np.uint8], Ints]:
    blocks = in_blocks(guesses)
    codes = new_vectors(len(blocks) * len(answers)).reshape(len(blocks), len(answers), LANES)
    splits = np.zeros(len(blocks) * LANES, np.int64)

    def fill(first: int, last: int) -> None:
        patterns = np.empty((len(answers), _STRIDE), np.int32)
        numbers = np.full(3 ** answers.shape[1], -1, np.int64)
        _fill(answers, blocks, first, last, patterns, numbers, codes, splits)

    over_range(fill, len(blocks), codes.size, threads)
    return codes, splits


@kernel
def _fill(
    answers: Letters,
    blocks: Blocks,
    start: int,
    stop: int,
    patterns: Array2[np.int32],
    numbers: Ints,
    codes: Array3[np.uint8],
    splits: Ints,
) -> None:
    # Numbers run on from guess to guess, so an older one is stale and nothing needs clearing.
    fresh = 0
    for block in range(start, stop):
        for row in range(len(answers)):
            store(patterns, row * _STRIDE, block_patterns(answers, row, blocks, block))
        for lane in range(LANES):
            first = fresh
            for row in range(len(answers)):
                pattern = np.uint32(patterns[row, lane])
                number = numbers[pattern]
                if row < _MIXED_ROWS:
                    new = number < first
                    number += new * (fresh - number)
                    numbers[pattern] = number
                    fresh += new
                elif number < first:
                    numbers[pattern] = number = fresh
                    fresh += 1
                codes[block, row, lane] = min(number - first, RARE)
            splits[block * LANES + lane] = fresh - first
