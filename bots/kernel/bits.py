"""Single machine instructions on 64-bit sets. `lowest` and `highest` need a set with a member."""

from collections.abc import Callable
from typing import Any, cast

from numba import extending, types
from numba.core.cgutils import false_bit


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def define(typing_context: Any, bits: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0])

        return types.int64(types.int64), generate

    return cast(Callable[[int], int], extending.intrinsic(define))


count = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest = _instruction(lambda builder, bits: builder.cttz(bits, false_bit))
highest = _instruction(
    lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, false_bit))
)
