"""A network's two sums, written as whole-row vectors. As loops they run at a fraction of the speed.

A width is a power of two.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types

_INDEX = ir.IntType(64)


def _address(context: Any, builder: Any, kind: Any, array: Any, item: Any, index: Any) -> Any:
    start = context.make_array(kind)(context, builder, array).data
    return builder.gep(builder.bitcast(start, item.as_pointer()), [index], source_etype=item)


def row_adder(width: int, choices: int, slots: range) -> Callable[..., None]:
    """Makes `add(net, inputs, base, sums)`, which adds each slot's row to `base`.

    With slot 0 among the slots, it starts from nothing instead.
    """
    row = ir.VectorType(ir.FloatType(), width)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def at(number: int, item: Any, index: Any) -> Any:
            kind, array = signature.args[number], arguments[number]
            return _address(context, builder, kind, array, item, index)

        total = builder.load(at(2, row, _INDEX(0)), align=4) if slots.start else row(None)
        for slot in slots:
            choice = builder.load(at(1, _INDEX, _INDEX(slot)))
            chosen = at(0, row, builder.add(choice, _INDEX(slot * choices)))
            total = builder.fadd(total, builder.load(chosen, align=4))
        builder.store(total, at(3, row, _INDEX(0)), align=4)
        return context.get_dummy_value()

    def define(typing_context: Any, net: Any, inputs: Any, base: Any, sums: Any) -> Any:
        return types.none(net, inputs, base, sums), generate

    adder: Callable[..., None] = extending.intrinsic(define)
    return adder


def output_reader(width: int, first_row: int) -> Callable[..., float]:
    """Makes `read(net, number, sums)`: the positive sums, weighted by that output's row."""
    row = ir.VectorType(ir.FloatType(), width)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        (net, number, sums), kinds = arguments, signature.args
        index = builder.add(number, _INDEX(first_row))
        weights = builder.load(_address(context, builder, kinds[0], net, row, index), align=4)
        units = builder.load(_address(context, builder, kinds[2], sums, row, _INDEX(0)), align=4)
        active = builder.select(builder.fcmp_ordered(">", units, row(None)), units, row(None))
        terms, size = builder.fmul(active, weights), width
        while size > 1:
            size //= 2
            places = ir.VectorType(ir.IntType(32), size)
            halves = (places(list(range(start, start + size))) for start in (0, size))
            terms = builder.fadd(*(builder.shuffle_vector(terms, terms, half) for half in halves))
        return builder.extract_element(terms, _INDEX(0))

    def define(typing_context: Any, net: Any, number: Any, sums: Any) -> Any:
        return types.float32(net, types.int64, sums), generate

    reader: Callable[..., float] = extending.intrinsic(define)
    return reader
