"""The play of a hand with every card face up. Cards are arranged, and a set of seats is 4 bits."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.kernel.bits import bit, count, has, set_or_complement
from bots.kernel.cards import above, arrange, lane_of, trump_lane
from bots.kernel.jit import inner, outlined
from bots.kernel.seats import are_opponents, partner_of, seat_after, team_of

Ints = NDArray[np.int64]

TRICKS = 5


class Layout(NamedTuple):
    """What stays the same from the opening lead to the last card."""

    # Two sets give each card's seat as two binary digits. Unlike an array, they fit in registers.
    odd: int
    """The cards of seats 1 and 3."""
    far: int
    """The cards of seats 2 and 3."""
    trumps: int
    maker: int
    out: int
    """The seats that sit out."""


class Position(NamedTuple):
    live: int
    """The cards still held by the seats that play."""
    turn: int
    led: int
    """The lane of the suit led, or 0 at the start of a trick."""
    best: int
    """The card that is winning the trick."""
    winner: int
    waiting: int
    """How many cards the trick still lacks."""
    taken: int
    """The makers' tricks."""
    lost: int


@inner
def first_playing(out: int, seat: int) -> int:
    """This seat, or the next to its left that does not sit out."""
    while has(out, seat):
        seat = seat_after(seat, 1)
    return seat


@outlined
def begin(hands: Ints, trump: int, maker: int, out: int, leader: int) -> tuple[Layout, Position]:
    """The opening lead, from four printed hands."""
    odd = far = live = 0
    for seat in range(4):
        cards = 0 if has(out, seat) else arrange(hands[seat], trump)
        live |= cards
        odd |= cards * team_of(seat)
        far |= cards * (seat // 2)
    leader = first_playing(out, leader)
    layout = Layout(odd, far, trump_lane(trump), maker, out)
    return layout, Position(live, leader, 0, 0, leader, 4 - count(out), 0, 0)


@inner
def held(layout: Layout, live: int, seat: int) -> int:
    """The live cards of one seat."""
    team = set_or_complement(layout.odd, team_of(seat))
    return live & team & set_or_complement(layout.far, seat // 2)


@inner
def legal(layout: Layout, at: Position) -> int:
    hand = held(layout, at.live, at.turn)
    followers = hand & at.led
    return followers if followers else hand


@inner
def beating(trumps: int, card: int) -> int:
    """Every card that would take a trick from this one."""
    return above(card) | (trumps & ~lane_of(card))


@inner
def play(layout: Layout, at: Position, card: int) -> Position:
    live, turn, led, best, winner, waiting, taken, lost = at
    live ^= bit(card)
    if not led or has(beating(layout.trumps, best), card):
        best, winner = card, turn
    if waiting > 1:
        led = led if led else lane_of(card)
        turn = first_playing(layout.out, seat_after(turn, 1))
        return Position(live, turn, led, best, winner, waiting - 1, taken, lost)
    defended = are_opponents(winner, layout.maker)
    players = 4 - count(layout.out)
    return Position(live, winner, 0, 0, winner, players, taken + 1 - defended, lost + defended)


@inner
def is_settled(at: Position) -> bool:
    """Whether the remaining tricks can make no difference to the points."""
    return at.taken >= TRICKS or at.lost >= 3 or (at.taken >= 3 and at.lost > 0)


@inner
def makers_points(layout: Layout, taken: int) -> int:
    """What the makers score with this many tricks, or minus what the defenders do."""
    makers = bit(layout.maker) | bit(partner_of(layout.maker))
    if taken < 3:
        return -4 if layout.out & ~makers else -2
    if taken < TRICKS:
        return 1
    return 4 if layout.out & makers else 2
