"""Patterns as numbers, for one answer against a block of 64 guesses at a time.

A pattern is a base-3 number with the first tile as its highest digit: grey 0, yellow 1, green 2.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordsieve.errors import LimitError
from wordsieve.kernels.compile import Array1, Array2, Array3, inline, kernel
from wordsieve.kernels.vectors import LANES, Lanes, load, no_bytes, store, widen
from wordsieve.work import over_range

Letters: TypeAlias = Array2[np.uint8]
"""Words as letter numbers, [word, place]."""
Blocks: TypeAlias = Array3[np.uint8]
"""Guesses as letter numbers, [block, place, lane]."""

_DIGITS_A_BYTE = 5
_NO_LETTER = 255


def encode(words: Sequence[str], letters: str) -> Letters:
    """Words as places in `letters`, which is sorted. Any other letter gets a number of its own."""
    if len(letters) >= _NO_LETTER:
        raise LimitError(
            f"This list uses {len(letters)} different letters; the solver takes {_NO_LETTER - 1}."
        )
    numbers = np.full(ord(letters[-1]) + 2, _NO_LETTER, np.uint8)
    numbers[[ord(letter) for letter in letters]] = np.arange(len(letters))
    points = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
    return numbers.take(points, mode="clip").reshape(len(words), -1)


def in_blocks(guesses: Letters) -> Blocks:
    """Guesses regrouped so that a block's letters in one place fill a vector."""
    count, length = guesses.shape
    padded = np.full((-(-count // LANES) * LANES, length), _NO_LETTER, np.uint8)
    padded[:count] = guesses
    return padded.reshape(-1, LANES, length).transpose(0, 2, 1).copy()


def pattern_rows(answers: Letters, guesses: Letters) -> NDArray[np.unsignedinteger[Any]]:
    """The pattern of every guess for these answers, [answer, guess], in the least integer type."""
    blocks = in_blocks(guesses)
    answers = np.ascontiguousarray(answers)
    kind = np.min_scalar_type(3 ** guesses.shape[1])
    rows = np.empty((len(answers), len(blocks) * LANES), kind)

    def fill(start: int, stop: int) -> None:
        part = rows[start:stop]
        views = part.view(np.uint8), part.view(np.uint16), part.view(np.uint32)
        _fill_rows(answers[start:stop], blocks, np.empty(LANES, np.int32), rows.itemsize, *views)

    over_range(fill, len(answers), rows.size)
    return np.ascontiguousarray(rows[:, : len(guesses)])


@inline
def block_patterns(answers: Letters, row: int, blocks: Blocks, block: int) -> Lanes:
    """The patterns of a block's guesses for one answer, without a branch on any letter."""
    length = answers.shape[1]
    first = block * length * LANES
    patterns, digits, scale = widen(no_bytes()), no_bytes(), 1
    for place in range(length):
        letter = load(blocks, first + place * LANES)
        # Copies of the letter that no green uses, less those that earlier tiles have claimed.
        spare = no_bytes()
        for other in range(length):
            beside = load(blocks, first + other * LANES)
            missed = beside != answers[row, other]
            spare -= missed & (letter == answers[row, other])
            if other < place:
                spare += missed & (letter == beside)
        green = letter == answers[row, place]
        digits = digits + digits + digits - green - (green | (no_bytes() < spare))
        scale *= 3
        if scale == 3**_DIGITS_A_BYTE or place == length - 1:
            patterns, digits, scale = patterns * scale + widen(digits), no_bytes(), 1
    return patterns


@inline
def colour(words: Letters, guess: int, answer: int, place: int) -> int:
    """One tile of one pattern: the scalar twin of `block_patterns`."""
    letter = words[guess, place]
    if letter == words[answer, place]:
        return 2
    spare = 0
    for other in range(words.shape[1]):
        if words[guess, other] != words[answer, other]:
            spare += words[answer, other] == letter
            spare -= other < place and words[guess, other] == letter
    return 1 if spare > 0 else 0


@kernel
def _fill_rows(
    answers: Letters,
    blocks: Blocks,
    lanes: Array1[np.int32],
    size: int,
    ones: Array2[np.uint8],
    twos: Array2[np.uint16],
    fours: Array2[np.uint32],
) -> None:
    """The last three are views of the same rows, whose items have `size` bytes."""
    for row in range(len(answers)):
        for block in range(len(blocks)):
            store(lanes, 0, block_patterns(answers, row, blocks, block))
            if size == 1:
                _copy(lanes, ones[row, block * LANES :])
            elif size == 2:
                _copy(lanes, twos[row, block * LANES :])
            else:
                _copy(lanes, fours[row, block * LANES :])


@inline
def _copy(lanes: Array1[np.int32], out: NDArray[Any]) -> None:
    for lane in range(LANES):
        out[lane] = lanes[lane]
