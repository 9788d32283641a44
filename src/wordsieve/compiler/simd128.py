"""Vector steps that LLVM would take lane by lane in WebAssembly, done a register at a time."""

from collections.abc import Iterable
from typing import Any

from llvmlite import ir
from numba.core import cgutils

_REGISTER_BITS = 128


def call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    """Call one of LLVM's intrinsics."""
    shape = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), values)


def widen(builder: Any, lanes: Any) -> Any:
    """Bytes as 32-bit lanes, by interleaving them with zeros, twice."""
    parts = _registers(builder, lanes)
    for bits in (16, 32):
        count = _REGISTER_BITS // bits
        parts = [
            builder.bitcast(_pick(builder, part, part.type(None), places), _register(bits))
            for part in parts
            for start in (0, count)
            for places in [[start + n // 2 + n % 2 * 2 * count for n in range(2 * count)]]
        ]
    return _joined(builder, parts)


def powers_of_two(builder: Any, exponents: Any) -> Any:
    """By a look-up, since WebAssembly shifts all lanes alike."""
    powers = _register(8)([1 << place % 8 for place in range(16)])
    parts = _registers(builder, exponents)
    return _joined(builder, [call(builder, "llvm.wasm.swizzle", p.type, powers, p) for p in parts])


def lane_bits(builder: Any, mask: Any) -> Any:
    """Each lane's sign, once the lanes are narrowed to bytes."""
    parts, whole = _registers(builder, mask), ir.IntType(64)
    while (bits := parts[0].type.element.width) > 8:
        count = _REGISTER_BITS // bits
        name = f"llvm.wasm.narrow.signed.v{2 * count}i{bits // 2}.v{count}i{bits}"
        parts = [call(builder, name, _register(bits // 2), *pair) for pair in _pairs(parts)]
    found = whole(0)
    for place, part in enumerate(parts):
        signs = call(builder, "llvm.wasm.bitmask.v16i8", ir.IntType(32), part)
        found = builder.or_(found, builder.shl(builder.zext(signs, whole), whole(16 * place)))
    return found


def _register(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), _REGISTER_BITS // bits)


def _pick(builder: Any, left: Any, right: Any, places: Iterable[int]) -> Any:
    mask = list(places)
    return builder.shuffle_vector(left, right, ir.VectorType(ir.IntType(32), len(mask))(mask))


def _registers(builder: Any, lanes: Any) -> list[Any]:
    step = _REGISTER_BITS // lanes.type.element.width
    starts = range(0, lanes.type.count, step)
    return [_pick(builder, lanes, lanes, range(start, start + step)) for start in starts]


def _joined(builder: Any, parts: list[Any]) -> Any:
    while len(parts) > 1:
        parts = [_pick(builder, a, b, range(2 * a.type.count)) for a, b in _pairs(parts)]
    return parts[0]


def _pairs(parts: list[Any]) -> Iterable[tuple[Any, Any]]:
    return zip(parts[::2], parts[1::2], strict=True)
