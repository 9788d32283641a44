"""The LLVM code of the vectors and functions that `kernels/vectors.py` declares."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from wordsieve.compiler import simd128
from wordsieve.compiler.simd128 import call

LANES = 64
WASM = False
"""Whether this process lowers for WebAssembly."""
WATCH = ir.FunctionType(ir.VoidType(), []).as_pointer()
_WATCH_WORK = 2**20
"""The work between two questions to the stop: some tens of milliseconds."""
PRIMITIVES: dict[str, Any] = {}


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
    empty = _vector(bits)(ir.Undefined)
    one = builder.insert_element(empty, builder.trunc(value, ir.IntType(bits)), ir.IntType(32)(0))
    return builder.shuffle_vector(one, empty, _vector(32)(None))


def _address(builder: Any, data: Any, index: Any, bits: int) -> Any:
    return builder.bitcast(builder.gep(data, [index]), _vector(bits).as_pointer())


def _operation(function: Callable[[Any, Any], Any], emit: Callable[..., Any]) -> None:
    def result(left: Any, right: Any) -> Any:
        fits = isinstance(right, types.Integer | types.Boolean) or right == left
        return left if isinstance(left, LanesType) and fits else None

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        (lanes, kind), (left, right) = signature.args, values
        if kind != lanes:
            right = _spread(builder, context.cast(builder, right, kind, types.int64), lanes.bits)
        return emit(builder, left, right)

    type_callable(function)(lambda _: result)
    lower_builtin(function, LanesType, types.Any)(generate)


for _name in ("add", "sub", "mul", "and_", "or_"):
    for _form in (_name, "i" + _name.rstrip("_")):
        _operation(getattr(operator, _form), getattr(ir.IRBuilder, _name))
for _name, _sign in {"eq": "==", "ne": "!=", "lt": "<"}.items():
    _operation(
        getattr(operator, _name),
        lambda b, x, y, sign=_sign: b.sext(b.icmp_signed(sign, x, y), x.type),
    )


def _intrinsic(typer: Callable[..., Any]) -> None:
    PRIMITIVES[typer.__name__] = intrinsic(typer)


@_intrinsic
def no_bytes(_: Any) -> Any:
    return _primitive(_BYTES, (), lambda b: _vector(8)(None))


@_intrinsic
def widen(_: Any, lanes: Any) -> Any:
    return _primitive(
        _INTS, (lanes,), simd128.widen if WASM else lambda b, x: b.zext(x, _vector(32))
    )


@_intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    bits = array.dtype.bitwidth
    return _primitive(
        LanesType(bits),
        (array, types.intp),
        lambda b, p, i: b.load(_address(b, p, i, bits), align=1),
    )


@_intrinsic
def store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    return _primitive(
        types.void,
        (array, types.intp, LanesType(array.dtype.bitwidth)),
        lambda b, p, i, x: b.store(x, _address(b, p, i, lanes.bits), align=1),
    )


@_intrinsic
def prefetch(_: Any, array: Any, index: Any) -> Any:
    read, keep, data = map(ir.IntType(32), (0, 3, 1))
    return _primitive(
        types.void,
        (array, types.intp),
        lambda b, p, i: call(b, "llvm.prefetch.p0", ir.VoidType(), b.gep(p, [i]), read, keep, data),
    )


@_intrinsic
def one_hot(_: Any, lanes: Any) -> Any:
    ones, sevens = (_vector(8)([value] * LANES) for value in (1, 7))
    shifted = simd128.powers_of_two if WASM else lambda b, x: b.shl(ones, x)
    return _primitive(_BYTES, (lanes,), lambda b, x: shifted(b, b.and_(x, sevens)))


@_intrinsic
def count_bits(_: Any, lanes: Any) -> Any:
    return _primitive(_BYTES, (lanes,), lambda b, x: call(b, "llvm.ctpop.v64i8", x.type, x))


@_intrinsic
def lane_bits(_: Any, mask: Any) -> Any:
    def emit(builder: Any, mask: Any) -> Any:
        return builder.bitcast(builder.icmp_signed("<", mask, mask.type(None)), ir.IntType(LANES))

    return _primitive(types.int64, (mask,), simd128.lane_bits if WASM else emit)


@_intrinsic
def lowest_bit(_: Any, bits: Any) -> Any:
    return _primitive(types.int64, (types.int64,), lambda b, x: b.cttz(x, cgutils.true_bit))


@_intrinsic
def stopped(_: Any, flag: Any, work: Any) -> Any:
    def emit(builder: Any, flag: Any, work: Any) -> Any:
        if WASM:
            asked_at = _global(builder, "asked_at", work.type)
            since = builder.sub(work, builder.load(asked_at))
            with builder.if_then(builder.icmp_unsigned(">", since, work.type(_WATCH_WORK)), False):
                builder.store(work, asked_at)
                builder.call(builder.load(_global(builder, "watch", WATCH)), [])
        # Another thread writes the flag, so a plain read could be hoisted.
        return builder.icmp_signed("!=", builder.load_atomic(flag, "monotonic", 8), work.type(0))

    return _primitive(types.boolean, (flag, types.int64), emit)


def keep_watch(builder: Any, watch: Any) -> None:
    """At an entry, note the function that `stopped` calls where there are no threads."""
    if WASM:
        builder.store(watch, _global(builder, "watch", WATCH))


def _global(builder: Any, name: str, kind: Any) -> Any:
    if name not in builder.module.globals:
        variable = ir.GlobalVariable(builder.module, kind, name)
        variable.linkage, variable.initializer = "weak", kind(None)
    return builder.module.globals[name]
