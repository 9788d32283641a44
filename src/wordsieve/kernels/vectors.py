"""Vectors of 64 lanes, one lane for each guess of a block, and other steps that Python lacks.

Numba widens byte arithmetic to 64 bits, which leaves its loops at the mercy of the
auto-vectoriser. These are LLVM's portable vectors, so they become AVX2, AVX-512, NEON or
WebAssembly SIMD code. They take + - * & | and comparisons, with another vector or a number. A
comparison gives all ones where it holds and zero elsewhere, so subtracting it counts.

Only compiled code can call these functions. `compiler/vectors.py` has the code of each.
"""

from typing import Any, TypeAlias

from numpy.typing import NDArray

LANES = 64
Lanes: TypeAlias = Any


def no_bytes() -> Lanes:
    """Byte lanes of zero."""
    raise NotImplementedError


def widen(lanes: Lanes) -> Lanes:
    """Unsigned byte lanes as 32-bit lanes."""
    raise NotImplementedError


def load(array: NDArray[Any], index: int) -> Lanes:
    """The 64 items from a flat index of a contiguous array."""
    raise NotImplementedError


def store(array: NDArray[Any], index: int, lanes: Lanes) -> None:
    """Write 64 items at a flat index of a contiguous array."""
    raise NotImplementedError


def prefetch(array: NDArray[Any], index: int) -> None:
    """Start to fetch a byte array's item. An index past the end is harmless."""
    raise NotImplementedError


def one_hot(lanes: Lanes) -> Lanes:
    """In each byte lane, the bit that its three low bits name."""
    raise NotImplementedError


def count_bits(lanes: Lanes) -> Lanes:
    """How many bits each byte lane has set."""
    raise NotImplementedError


def lane_bits(mask: Lanes) -> int:
    """A comparison as an integer, one bit a lane."""
    raise NotImplementedError


def lowest_bit(bits: int) -> int:
    """The place of an integer's lowest set bit."""
    raise NotImplementedError


def stopped(flag: NDArray[Any], work: int) -> bool:
    """Whether a stop's flag is set. With no threads, the stop is asked as `work` rises."""
    raise NotImplementedError
