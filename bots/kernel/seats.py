"""Seats are 0 to 3, clockwise. The even seats are team 0, and the odd seats team 1."""

from bots.kernel.jit import inner

ALL_SEATS = 0b1111
# Times a value, this packs that value for all four seats. See `of_seat`.
EVERY_SEAT = 0x1111


@inner
def seat_after(seat: int, steps: int) -> int:
    """The seat so many places to the left."""
    return (seat + steps) & 3


@inner
def steps_from(seat: int, other: int) -> int:
    """How many places to this seat's left the other sits, from 0 to 3."""
    return (other - seat) & 3


@inner
def partner_of(seat: int) -> int:
    return seat ^ 2


@inner
def team_of(seat: int) -> int:
    return seat & 1


@inner
def are_opponents(seat: int, other: int) -> int:
    """1 if they are on different teams, and 0 if not."""
    return (seat ^ other) & 1


@inner
def sign_for(seat: int, maker: int) -> int:
    """1 or -1, which turns the makers' points into those of this seat's team."""
    return -1 if are_opponents(seat, maker) else 1


@inner
def of_seat(packed: int, seat: int) -> int:
    """One seat's value, out of four that are packed in 4 bits each, with seat 0 lowest."""
    return (packed >> (4 * seat)) & 0b1111
