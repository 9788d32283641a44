"""The compiled side of the boundary: Numba's type for each kind, and its way through slots."""

from collections.abc import Iterator
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import infer_getattr, lower_getattr_generic, models, register_model
from numba.np.arrayobj import populate_array

from wordsieve.compiler.boundary import Array, Fields, Kind, Number

SLOT = ir.IntType(64)
_NUMBERS = {int: types.int64, float: types.float64, bool: types.boolean}


class InSlots(types.Type):  # type: ignore[misc]
    """A named tuple of arrays, as a pointer to its slots.

    Numba would pass the search's state as some 150 arguments, which is slow to compile and to call.
    """

    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        super().__init__(f"{fields.named.__module__}.{fields.named.__name__}")


register_model(InSlots)(lambda dmm, kind: models.PrimitiveModel(dmm, kind, SLOT.as_pointer()))


@infer_getattr
class _FieldTypes(AttributeTemplate):  # type: ignore[misc]
    key = InSlots

    def generic_resolve(self, owner: InSlots, name: str) -> Any:
        return numba_type(owner.fields.kinds[name]) if name in owner.fields.kinds else None


@lower_getattr_generic(InSlots)  # type: ignore[untyped-decorator]
def _field(context: Any, builder: Any, owner: InSlots, slots: Any, name: str) -> Any:
    kind, place = dict(zip(owner.fields.kinds, _places(owner.fields), strict=True))[name]
    return read(context, builder, kind, builder.gep(slots, [SLOT(place)]))


def numba_type(kind: Kind) -> Any:
    """How Numba knows a kind."""
    if isinstance(kind, Number):
        return _NUMBERS[kind.type]
    if isinstance(kind, Array):
        return types.Array(numba.from_dtype(kind.dtype), kind.ndim, "C")
    if kind.named and not all(isinstance(field, Number) for field in kind.kinds.values()):
        return InSlots(kind)
    items = [numba_type(field) for field in kind.kinds.values()]
    return types.BaseTuple.from_types(items, kind.named) if items else types.none


def read(context: Any, builder: Any, kind: Kind, slots: Any) -> Any:
    """The value that starts at these slots."""

    def slot(place: int) -> Any:
        value = builder.load(builder.gep(slots, [SLOT(place)]))
        value.set_metadata("invariant.load", builder.module.add_metadata([]))
        return value

    known = numba_type(kind)
    if isinstance(known, InSlots):
        return slots
    if isinstance(kind, Fields):
        items = [
            read(context, builder, field, builder.gep(slots, [SLOT(place)]))
            for field, place in _places(kind)
        ]
        return context.make_tuple(builder, known, items)
    if isinstance(kind, Array):
        array = context.make_array(known)(context, builder)
        shape = [slot(1 + axis) for axis in range(kind.ndim)]
        strides = [SLOT(kind.dtype.itemsize)]
        for size in shape[:0:-1]:
            strides.insert(0, builder.mul(strides[0], size))
        data = builder.inttoptr(slot(0), array.data.type)
        populate_array(array, data, shape, strides, strides[-1], meminfo=None)
        return array._getvalue()
    if kind.type is float:
        return builder.bitcast(slot(0), ir.DoubleType())
    return builder.trunc(slot(0), context.get_value_type(known))


def write(context: Any, builder: Any, kind: Kind, value: Any, slots: Any) -> None:
    """Put a number, or a tuple of them, in these slots."""
    if isinstance(kind, Fields):
        items = cgutils.unpack_tuple(builder, value, len(kind.kinds))
        for (field, place), item in zip(_places(kind), items, strict=True):
            write(context, builder, field, item, builder.gep(slots, [SLOT(place)]))
    else:
        as_slot = builder.zext if kind == Number(bool) else builder.bitcast
        builder.store(as_slot(value, SLOT), slots)


def _places(fields: Fields) -> Iterator[tuple[Kind, int]]:
    place = 0
    for kind in fields.kinds.values():
        yield kind, place
        place += kind.slots
