"""Sets of cards as bitboards: a lane of 16 bits for each suit, with higher cards in higher bits.

A *printed* set has each card in the lane of its printed suit, seven to ace in bits 0 to 7. Once
trumps are made, `arrange` gives the *arranged* set, in which the bowers and the joker sit above
the ace of trumps. Following suit is then a mask, and rank is the bit's number.
"""

from bots.kernel.bits import highest, lowest
from bots.kernel.jit import inner

NO_TRUMP = 4

JACK = 4
ACE = 7
LEFT_BOWER = 8
RIGHT_BOWER = 9
JOKER = 10

LANE = (1 << JOKER + 1) - 1
EACH_LANE = 0x0001_0001_0001_0001
ALL_LANES = LANE * EACH_LANE
ACES = EACH_LANE << ACE


@inner
def lane_of(card: int) -> int:
    return LANE << (card & 48)


@inner
def trump_lane(trump: int) -> int:
    return 0 if trump == NO_TRUMP else LANE << 16 * trump


@inner
def above(card: int) -> int:
    """The higher cards of the same suit."""
    return (LANE << (card & 48)) & (-2 << card)


@inner
def arrange(printed: int, trump: int) -> int:
    if trump == NO_TRUMP:
        return printed
    right = 16 * trump + JACK
    left = 16 * (3 - trump) + JACK
    promoted = (
        (printed >> left & 1) << LEFT_BOWER
        | (printed >> right & 1) << RIGHT_BOWER
        | printed & 1 << JOKER
    )
    return printed & ~(1 << right | 1 << left | 1 << JOKER) | promoted << 16 * trump


@inner
def weakest(cards: int) -> int:
    ranks = (cards | cards >> 16 | cards >> 32 | cards >> 48) & LANE
    return lowest(cards & EACH_LANE << lowest(ranks))


@inner
def strongest(cards: int) -> int:
    ranks = (cards | cards >> 16 | cards >> 32 | cards >> 48) & LANE
    return lowest(cards & EACH_LANE << highest(ranks))


@inner
def nth(members: int, skipped: int) -> int:
    """The lowest member of a set, once so many have been skipped."""
    for _ in range(skipped):
        members &= members - 1
    return lowest(members)
