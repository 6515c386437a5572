"""What Numba lacks: bit instructions, structs on the stack and vectors held in registers.

Each is a line or two of portable LLVM, which picks the instructions for the processor at hand.
An intrinsic's body runs at compile time: it is given types, and returns a signature and a builder.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

_FLOAT = ir.FloatType()
_I32 = ir.IntType(32)
_memcpy: Any = cgutils.raw_memcpy
_PrimitiveModel: Any = extending.models.PrimitiveModel
_Built = tuple[Any, Callable[..., Any]]


def _intrinsic(function: Callable[..., _Built]) -> Callable[..., Any]:
    return cast(Callable[..., Any], extending.intrinsic(function))


@_intrinsic
def size(_: Any, mask: Any) -> _Built:
    """How many bits are set."""
    return types.int64(types.int64), lambda context, builder, sig, args: builder.ctpop(args[0])


@_intrinsic
def lowest(_: Any, mask: Any) -> _Built:
    """The place of the lowest set bit."""

    def build(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.false_bit)

    return types.int64(types.int64), build


@_intrinsic
def highest(_: Any, mask: Any) -> _Built:
    """The place of the highest set bit."""

    def build(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        return builder.sub(args[0].type(63), builder.ctlz(args[0], cgutils.false_bit))

    return types.int64(types.int64), build


@_intrinsic
def either(_: Any, test: Any, yes: Any, no: Any) -> _Built:
    """`yes if test else no` without a jump, for tests that a processor cannot predict."""
    signature = types.int64(types.boolean, types.int64, types.int64)
    return signature, lambda context, builder, sig, args: builder.select(*args)


@_intrinsic
def scratch(_: Any, dtype: Any) -> _Built:
    """An uninitialised struct that lasts until the calling kernel returns."""

    def build(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        return _on_stack(context, builder, sig.return_type)

    return dtype.dtype(dtype), build


@_intrinsic
def clone(_: Any, struct: Any) -> _Built:
    """A copy of a struct that lasts until the calling kernel returns or gets here again."""

    def build(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        copy = _on_stack(context, builder, struct)
        _memcpy(builder, copy, args[0], ir.IntType(64)(struct.size), 1)
        return copy

    return struct(struct), build


def _on_stack(context: Any, builder: Any, struct: Any) -> Any:
    with builder.goto_entry_block():
        place = builder.alloca(context.get_data_type(struct))
    place.align = 16
    return place


class _Vector(types.Type):
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Vector{width}")


@extending.register_model(_Vector)
class _VectorModel(_PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(_FLOAT, vector.width))


def _row_address(context: Any, builder: Any, sig: Any, args: Any, width: int) -> Any:
    data = context.make_array(sig.args[0])(context, builder, args[0]).data
    start = builder.gep(data, [builder.mul(args[1], args[1].type(width))])
    return builder.bitcast(start, ir.VectorType(_FLOAT, width).as_pointer())


@_intrinsic
def row(_: Any, matrix: Any, index: Any) -> _Built:
    """A row of a struct's float32 matrix, as a vector."""
    width = matrix.shape[1]

    def build(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        return builder.load(_row_address(context, builder, sig, args, width), align=4)

    return _Vector(width)(matrix, types.int64), build


@_intrinsic
def set_row(_: Any, matrix: Any, index: Any, vector: Any) -> _Built:
    def build(context: Any, builder: Any, sig: Any, args: Any) -> None:
        builder.store(args[2], _row_address(context, builder, sig, args, vector.width), align=4)

    return types.void(matrix, types.int64, vector), build


@_intrinsic
def add(_: Any, left: Any, right: Any) -> _Built:
    return left(left, left), lambda context, builder, sig, args: builder.fadd(*args)


@_intrinsic
def add_scaled(_: Any, total: Any, vector: Any, factor: Any) -> _Built:
    """`total + vector * factor`."""

    def build(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        first = builder.insert_element(args[0].type(None), args[2], _I32(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(_I32, total.width)(None))
        product = builder.fmul(args[1], spread, flags=["contract"])
        return builder.fadd(args[0], product, flags=["contract"])

    return total(total, total, types.float32), build


@_intrinsic
def where_positive(_: Any, test: Any, vector: Any) -> _Built:
    """`vector` where `test` is above zero, and zero elsewhere."""

    def build(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        zero = args[0].type(None)
        return builder.select(builder.fcmp_ordered(">", args[0], zero), args[1], zero)

    return test(test, test), build


@_intrinsic
def dot(_: Any, left: Any, right: Any) -> _Built:
    def build(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        terms, width = builder.fmul(*args), left.width
        while width > 1:
            width //= 2
            lanes = ir.VectorType(_I32, width)
            low = builder.shuffle_vector(terms, terms, lanes(list(range(width))))
            high = builder.shuffle_vector(terms, terms, lanes(list(range(width, 2 * width))))
            terms = builder.fadd(low, high)
        return builder.extract_element(terms, _I32(0))

    return types.float32(left, left), build
