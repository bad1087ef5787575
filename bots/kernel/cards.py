"""Sets of cards as bitboards: a lane of 16 bits for each suit, with higher cards in higher bits.

A *printed* set has each card in the lane of its printed suit, seven to ace in bits 0 to 7. Once
trumps are made, `arrange` gives the *arranged* set, in which the bowers and the joker sit above
the ace of trumps. Following suit is then a mask, and rank is the bit's number. A single
card is the number of its bit: the ace of diamonds is 16 + 7.
"""

from bots.kernel.bits import bit, bits_above, has, highest, lowest
from bots.kernel.jit import inner

# Suits are 0 to 3: clubs, diamonds, hearts, spades.
NO_TRUMP = 4
ALL_SUITS = 0b1111

# Ranks, which are bit numbers within a lane.
JACK = 4
QUEEN = 5
ACE = 7
LEFT_BOWER = 8
RIGHT_BOWER = 9
JOKER = 10

LANE = (1 << (JOKER + 1)) - 1
EACH_LANE = 0x0001_0001_0001_0001
ALL_LANES = LANE * EACH_LANE
ACES = EACH_LANE << ACE
KINGS = ACES >> 1
SEVEN_TO_TEN = 0b0000_1111
SEVEN_TO_ACE = 0b1111_1111


@inner
def card_of(suit: int, rank: int) -> int:
    return 16 * suit + rank


@inner
def suit_of(card: int) -> int:
    return card >> 4


@inner
def rank_of(card: int) -> int:
    return card & 15


@inner
def next_suit(suit: int) -> int:
    """The other suit of the same colour."""
    return 3 - suit


@inner
def suit_lane(suit: int) -> int:
    """Every card of a suit."""
    return LANE << (16 * suit)


@inner
def ranks_in(cards: int, suit: int) -> int:
    """The set of ranks that these cards have in one suit."""
    return (cards >> (16 * suit)) & LANE


@inner
def _ranks_in_any_suit(cards: int) -> int:
    return (cards | (cards >> 16) | (cards >> 32) | (cards >> 48)) & LANE


@inner
def lane_of(card: int) -> int:
    """Every card of this card's suit."""
    return LANE << (card & 0b11_0000)  # The mask leaves 16 times the suit.


@inner
def trump_lane(trump: int) -> int:
    return 0 if trump == NO_TRUMP else suit_lane(trump)


@inner
def above(card: int) -> int:
    """The higher cards of the same suit."""
    return lane_of(card) & bits_above(card)


@inner
def arrange(printed: int, trump: int) -> int:
    if trump == NO_TRUMP:
        return printed
    right = card_of(trump, JACK)
    left = card_of(next_suit(trump), JACK)
    promoted = (
        (has(printed, left) << LEFT_BOWER)
        | (has(printed, right) << RIGHT_BOWER)
        | (printed & bit(JOKER))
    )
    return (printed & ~(bit(right) | bit(left) | bit(JOKER))) | (promoted << (16 * trump))


@inner
def arrange_card(printed: int, trump: int) -> int:
    """As `arrange`, for a single card."""
    return lowest(arrange(bit(printed), trump))


@inner
def weakest(cards: int) -> int:
    ranks = _ranks_in_any_suit(cards)
    return lowest(cards & (EACH_LANE << lowest(ranks)))


@inner
def strongest(cards: int) -> int:
    ranks = _ranks_in_any_suit(cards)
    return lowest(cards & (EACH_LANE << highest(ranks)))
