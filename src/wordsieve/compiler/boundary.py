"""The one way into compiled code: arguments are checked, and laid out as a row of 8-byte slots.

A number takes one slot, an array its address and then its shape, and a tuple its fields in order.
The results come back in slots of their own.
"""

import ctypes
import operator
import struct
import sys
from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Any, TypeAlias, get_args, get_origin, get_type_hints

import numpy as np

from wordsieve import work
from wordsieve.compiler import sources

Kind: TypeAlias = "Number | Array | Fields"
Watch = ctypes.CFUNCTYPE(None)
Entry = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, Watch)
"""Takes the arguments, room for the results, and a way to ask the stop. Releases the GIL."""


@cache
def stop_callback() -> Any:
    """The function by which a kernel asks whether to stop."""
    return Watch(lambda: work.current().is_set())


@dataclass(frozen=True)
class Number:
    """An `int`, a `float` or a `bool`."""

    type: type
    slots = 1

    def pack(self, value: Any, slots: "array[int]") -> None:
        if self.type is float:
            slots.frombytes(struct.pack("d", value))
        else:
            slots.append(bool(value) if self.type is bool else operator.index(value))

    def unpack(self, slots: Iterator[int]) -> Any:
        if self.type is float:
            return struct.unpack("d", struct.pack("q", next(slots)))[0]
        return self.type(next(slots))


@dataclass(frozen=True)
class Array:
    """A contiguous, writable array."""

    dtype: np.dtype[Any]
    ndim: int

    @property
    def slots(self) -> int:
        return 1 + self.ndim

    def pack(self, value: Any, slots: "array[int]") -> None:
        if type(value) is not np.ndarray:
            raise TypeError(f"must be an array, not {type(value).__name__}")
        if value.dtype != self.dtype or value.ndim != self.ndim:
            raise TypeError(f"must be {self.ndim}-D {self.dtype}, not {value.ndim}-D {value.dtype}")
        if not value.flags.carray:
            raise TypeError("must be contiguous, aligned and writable")
        # A buffer tells its address three times as fast as `value.ctypes`, but not if it is empty.
        buffer: Any = value
        slots.append(ctypes.addressof(ctypes.c_char.from_buffer(buffer)) if value.size else 0)
        slots.extend(value.shape)

    def unpack(self, slots: Iterator[int]) -> Any:
        raise TypeError("a kernel cannot return an array")


class Reused:
    """Mixed into a named tuple that goes to many calls, so that it is laid out only once."""

    laid_out: "array[int] | None" = None


@dataclass(frozen=True)
class Fields:
    """A tuple. `named` is its class, if it is a named one."""

    kinds: dict[str, Kind]
    named: Any = None

    @cached_property
    def slots(self) -> int:
        return sum(kind.slots for kind in self.kinds.values())

    def pack(self, value: Any, slots: "array[int]") -> None:
        if not isinstance(value, self.named or tuple) or len(value) != len(self.kinds):
            raise TypeError(f"must be ({', '.join(self.kinds)})")
        if isinstance(value, Reused):
            if value.laid_out is None:
                fresh = array("q")
                self.pack(self.named(*value), fresh)  # type: ignore[misc]
                value.laid_out = fresh
            slots.extend(value.laid_out)
            return
        for (name, kind), item in zip(self.kinds.items(), value, strict=True):
            try:
                kind.pack(item, slots)
            except (TypeError, struct.error) as error:
                raise TypeError(f"{name}: {error}") from None

    def unpack(self, slots: Iterator[int]) -> Any:
        items = tuple(kind.unpack(slots) for kind in self.kinds.values())
        return self.named(*items) if self.named else items or None


def kind_of(hint: Any) -> Kind:
    """What an annotation declares."""
    if hint in (int, float, bool):
        return Number(hint)
    if get_origin(hint) is Annotated:
        plain, ndim, *record = get_args(hint)
        (item,) = record or get_args(get_args(plain)[1])
        return Array(np.dtype(item), ndim)
    if hasattr(hint, "_fields"):
        return Fields(_kinds(hint), hint)
    if hint is type(None) or get_origin(hint) is tuple:
        return Fields({str(place): kind_of(item) for place, item in enumerate(get_args(hint))})
    raise TypeError(f"A kernel takes numbers, Array1 to Array3 and tuples of them, not {hint}.")


def _kinds(owner: Any) -> dict[str, Kind]:
    hints = get_type_hints(owner, include_extras=True)
    return {name: kind_of(hint) for name, hint in hints.items()}


class Kernel:
    """A function that runs as compiled code, which is found or made at its first call."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.module = function.__module__.rpartition(".")[2]
        self.symbol = f"{self.module}_{function.__name__}"
        kinds = _kinds(function)
        self.result = kinds.pop("return")
        self.arguments = Fields(kinds)
        if sys.platform != "emscripten":
            sources.digest(self.module)  # Of the source that runs, whatever is edited later.

    def __call__(self, *values: Any) -> Any:
        arguments, results = array("q"), array("q", [0]) * self.result.slots
        self.arguments.pack(values, arguments)
        if self._entry(arguments.buffer_info()[0], results.buffer_info()[0], stop_callback()):
            raise RuntimeError(f"The kernel {self.symbol} raised an exception.")
        return self.result.unpack(iter(results))

    @cached_property
    def _entry(self) -> Callable[..., int]:
        if sys.platform == "emscripten":
            return Entry((self.symbol, ctypes.CDLL(str(sources.WASM_LIBRARY))))
        from wordsieve.compiler import native

        return Entry(native.address(self.module, self.symbol))
