"""Sets of small numbers, held as the bits of a 64-bit integer: 0b1010 is the set of 1 and 3.

`a | b` is their union, `a & b` their intersection, and `a & ~b` is `a` without `b`. `a ^ b` takes
out members that are known to be there.
"""

from collections.abc import Callable
from typing import Any, cast

from numba import extending, types
from numba.core.cgutils import false_bit

from bots.kernel.jit import inner


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def define(typing_context: Any, bits: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0])

        return types.int64(types.int64), generate

    return cast(Callable[[int], int], extending.intrinsic(define))


# Each is one machine instruction. `lowest` and `highest` need a set with a member.
count = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest = _instruction(lambda builder, bits: builder.cttz(bits, false_bit))
highest = _instruction(
    lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, false_bit))
)


@inner
def bit(number: int) -> int:
    """The set with just this member."""
    return 1 << number


@inner
def has(members: int, number: int) -> int:
    """1 if the number is in the set, and 0 if not."""
    return (members >> number) & 1


@inner
def lowest_bit(members: int) -> int:
    """The set with just the lowest member of this one."""
    return members & -members


@inner
def without_lowest(members: int) -> int:
    return members & (members - 1)


@inner
def bits_below(number: int) -> int:
    """The set of all lower numbers."""
    return (1 << number) - 1


@inner
def bits_above(number: int) -> int:
    """The set of all higher numbers."""
    return -2 << number


@inner
def set_or_complement(members: int, keep: int) -> int:
    """The set if `keep` is 1, and everything else if it is 0. It needs no branch."""
    return members ^ (keep - 1)


@inner
def nth(members: int, skipped: int) -> int:
    """The lowest member of a set, once so many have been skipped."""
    for _ in range(skipped):
        members = without_lowest(members)
    return lowest(members)
