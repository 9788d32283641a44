"""Vectors of 64 lanes for Numba, one lane for each guess of a block.

Numba widens byte arithmetic to 64 bits, which leaves its loops at the mercy of the
auto-vectoriser. These are LLVM's portable vectors, so they become AVX2, AVX-512 or NEON code on
the user's machine. They take + - * & | and comparisons, with another vector or a number. A
comparison gives all ones where it holds and zero elsewhere, so subtracting it counts.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

LANES = 64
Lanes: TypeAlias = Any


class LanesType(types.Type):  # type: ignore[misc]
    """64 signed integers of 8 or 32 bits."""

    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(f"Lanes{bits}")


def _vector(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), LANES)


register_model(LanesType)(lambda dmm, lanes: models.PrimitiveModel(dmm, lanes, _vector(lanes.bits)))
_BYTES, _INTS = LanesType(8), LanesType(32)


def _primitive(result: Any, arguments: tuple[Any, ...], emit: Callable[..., Any]) -> Any:
    """An intrinsic's signature and code. An array reaches `emit` as a pointer to its data."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        plain = [
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(signature.args, values, strict=True)
        ]
        emitted = emit(builder, *plain)
        return context.get_dummy_value() if result is types.void else emitted

    return result(*arguments), generate


def _spread(builder: Any, value: Any, bits: int) -> Any:
    if isinstance(value.type, ir.VectorType):
        return value
    empty = _vector(bits)(ir.Undefined)
    one = builder.insert_element(empty, builder.trunc(value, ir.IntType(bits)), ir.IntType(32)(0))
    return builder.shuffle_vector(one, empty, _vector(32)(None))


def _address(builder: Any, data: Any, index: Any, bits: int) -> Any:
    return builder.bitcast(builder.gep(data, [index]), _vector(bits).as_pointer())


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    shape = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), values)


def _operation(function: Callable[[Any, Any], Any], emit: Callable[..., Any]) -> None:
    @intrinsic  # type: ignore[untyped-decorator]
    def apply(_: Any, left: Any, right: Any) -> Any:
        arguments = (left, right if isinstance(right, LanesType) else types.int64)
        return _primitive(left, arguments, lambda b, x, y: emit(b, x, _spread(b, y, left.bits)))

    def typed(left: Any, right: Any) -> Any:
        def run(left: Any, right: Any) -> Any:
            return apply(left, right)

        return run if isinstance(left, LanesType) else None

    overload(function, jit_options={"forceinline": True})(typed)


for _name in ("add", "sub", "mul", "and_", "or_"):
    for _form in (_name, "i" + _name.rstrip("_")):
        _operation(getattr(operator, _form), getattr(ir.IRBuilder, _name))
for _name, _sign in {"eq": "==", "ne": "!=", "lt": "<"}.items():
    _operation(
        getattr(operator, _name),
        lambda b, x, y, sign=_sign: b.sext(b.icmp_signed(sign, x, y), x.type),
    )

# Untyped, so that mypy lets kernels call these without their first, internal argument.
_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


@_intrinsic
def no_bytes(_: Any) -> Any:
    """Byte lanes of zero."""
    return _primitive(_BYTES, (), lambda b: _vector(8)(None))


@_intrinsic
def widen(_: Any, lanes: Any) -> Any:
    """Unsigned byte lanes as 32-bit lanes."""
    return _primitive(_INTS, (lanes,), lambda b, x: b.zext(x, _vector(32)))


@_intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """The 64 items from a flat index of a contiguous array."""
    bits = array.dtype.bitwidth
    return _primitive(
        LanesType(bits),
        (array, types.intp),
        lambda b, p, i: b.load(_address(b, p, i, bits), align=1),
    )


@_intrinsic
def store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    """Write 64 items at a flat index of a contiguous array."""
    return _primitive(
        types.void,
        (array, types.intp, LanesType(array.dtype.bitwidth)),
        lambda b, p, i, x: b.store(x, _address(b, p, i, lanes.bits), align=1),
    )


@_intrinsic
def prefetch(_: Any, array: Any, index: Any) -> Any:
    """Start to fetch a byte array's item. An index past the end is harmless."""
    read, keep, data = map(ir.IntType(32), (0, 3, 1))
    return _primitive(
        types.void,
        (array, types.intp),
        lambda b, p, i: _call(
            b, "llvm.prefetch.p0", ir.VoidType(), b.gep(p, [i]), read, keep, data
        ),
    )


@_intrinsic
def one_hot(_: Any, lanes: Any) -> Any:
    """In each byte lane, the bit that its three low bits name."""
    ones, sevens = (_vector(8)([value] * LANES) for value in (1, 7))
    return _primitive(_BYTES, (lanes,), lambda b, x: b.shl(ones, b.and_(x, sevens)))


@_intrinsic
def count_bits(_: Any, lanes: Any) -> Any:
    """How many bits each byte lane has set."""
    return _primitive(_BYTES, (lanes,), lambda b, x: _call(b, "llvm.ctpop.v64i8", x.type, x))


@_intrinsic
def lane_bits(_: Any, mask: Any) -> Any:
    """A comparison as an integer, one bit a lane."""
    return _primitive(
        types.int64,
        (mask,),
        lambda b, x: b.bitcast(b.icmp_signed("<", x, x.type(None)), ir.IntType(LANES)),
    )


@_intrinsic
def lowest_bit(_: Any, bits: Any) -> Any:
    """The place of an integer's lowest set bit."""
    return _primitive(types.int64, (types.int64,), lambda b, x: b.cttz(x, cgutils.true_bit))


@_intrinsic
def read_now(_: Any, flag: Any) -> Any:
    """The first item of an array that another thread writes; a plain read could be hoisted."""
    return _primitive(flag.dtype, (flag,), lambda b, p: b.load_atomic(p, "monotonic", 8))
