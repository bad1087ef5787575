"""A network's sums, written as whole-row vectors. As loops they run at a fraction of the speed.

A network's weights are 32-bit floats or 16-bit integers, and its sums are of the same type.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core.cgutils import get_or_insert_function

_INDEX = ir.IntType(64)
_WIDE = ir.IntType(32)


class _Rows:
    """Reads and writes the rows of a call's arrays, which are named by their place in the call."""

    def __init__(
        self, width: int, context: Any, builder: Any, signature: Any, arguments: Any
    ) -> None:
        self.width, self.context, self.builder = width, context, builder
        self.kinds, self.arguments = signature.args, arguments

    def _address(self, array: int, item: Any, index: Any) -> Any:
        fields = self.context.make_array(self.kinds[array])
        start = fields(self.context, self.builder, self.arguments[array]).data
        start = self.builder.bitcast(start, item.as_pointer())
        return self.builder.gep(start, [index], source_etype=item)

    def _row(self, array: int, index: Any) -> Any:
        item = self.context.get_data_type(self.kinds[array].dtype)
        first = _INDEX(0) if index is None else self.builder.mul(index, _INDEX(self.width))
        row = ir.VectorType(item, self.width)
        return self.builder.bitcast(self._address(array, item, first), row.as_pointer())

    def load(self, array: int, index: Any = None) -> Any:
        return self.builder.load(self._row(array, index), align=2)

    def store(self, row: Any, array: int, index: Any = None) -> None:
        self.builder.store(row, self._row(array, index), align=2)

    def chosen(self, inputs: int, slot: int, choices: int) -> Any:
        """The index of the row that a slot's input picks."""
        choice = self.builder.load(self._address(inputs, _INDEX, _INDEX(slot)))
        return self.builder.add(choice, _INDEX(slot * choices))


def row_adder(width: int, choices: int, slots: range) -> Callable[..., None]:
    """Makes `add(net, inputs, base, sums)`, which adds each slot's row to `base`.

    With slot 0 among the slots, it starts from nothing instead.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        rows = _Rows(width, context, builder, signature, arguments)
        add = builder.add if signature.args[0].dtype == types.int16 else builder.fadd
        total = rows.load(2) if slots.start else None
        for slot in slots:
            row = rows.load(0, rows.chosen(1, slot, choices))
            total = row if total is None else add(total, row)
        rows.store(total, 3)
        return context.get_dummy_value()

    def define(typing_context: Any, net: Any, inputs: Any, base: Any, sums: Any) -> Any:
        return types.none(net, inputs, base, sums), generate

    adder: Callable[..., None] = extending.intrinsic(define)
    return adder


def row_learner(width: int) -> Callable[..., None]:
    """Makes `learn(exact, net, index, step, times)`, which takes steps from a row of `exact`.

    A `net` of integers gets the new row without its fractions. A `net` of floats is `exact` itself.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        rows, index = _Rows(width, context, builder, signature, arguments), arguments[2]
        step = rows.load(3)
        times = builder.insert_element(step.type(None), arguments[4], _WIDE(0))
        times = builder.shuffle_vector(times, times, ir.VectorType(_WIDE, width)(None))
        row = builder.fsub(rows.load(0, index), builder.fmul(step, times))
        rows.store(row, 0, index)
        if signature.args[1].dtype == types.int16:
            rows.store(builder.fptosi(row, ir.VectorType(ir.IntType(16), width)), 1, index)
        return context.get_dummy_value()

    def define(typing_context: Any, exact: Any, net: Any, index: Any, step: Any, times: Any) -> Any:
        return types.none(exact, net, types.int64, step, types.float32), generate

    learner: Callable[..., None] = extending.intrinsic(define)
    return learner


def _float_dot(builder: Any, units: Any, weights: Any) -> Any:
    """The width is a power of two. The order of the additions is fixed, and so is the rounding."""
    zero, size = units.type(None), units.type.count
    terms = builder.fmul(
        builder.select(builder.fcmp_ordered(">", units, zero), units, zero), weights
    )
    while size > 1:
        size //= 2
        places = ir.VectorType(_WIDE, size)
        halves = (places(list(range(start, start + size))) for start in (0, size))
        terms = builder.fadd(*(builder.shuffle_vector(terms, terms, half) for half in halves))
    return builder.extract_element(terms, _INDEX(0))


def _integer_dot(builder: Any, units: Any, weights: Any) -> Any:
    zero, wide = units.type(None), ir.VectorType(_WIDE, units.type.count)
    active = builder.select(builder.icmp_signed(">", units, zero), units, zero)
    terms = builder.mul(builder.sext(active, wide), builder.sext(weights, wide))
    name = f"llvm.vector.reduce.add.v{wide.count}i32"
    total = get_or_insert_function(builder.module, ir.FunctionType(_WIDE, [wide]), name)
    return builder.sitofp(builder.call(total, [terms]), ir.FloatType())


def output_reader(width: int, first_row: int) -> Callable[..., float]:
    """Makes `read(net, number, sums)`: the positive sums, weighted by that output's row."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        rows = _Rows(width, context, builder, signature, arguments)
        dot = _integer_dot if signature.args[0].dtype == types.int16 else _float_dot
        return dot(
            builder, rows.load(2), rows.load(0, builder.add(arguments[1], _INDEX(first_row)))
        )

    def define(typing_context: Any, net: Any, number: Any, sums: Any) -> Any:
        return types.float32(net, types.int64, sums), generate

    reader: Callable[..., float] = extending.intrinsic(define)
    return reader
