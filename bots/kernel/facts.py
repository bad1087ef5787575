"""What the kernel is told. Cards here are printed, and a suit is 0 to 3 or NO_TRUMP."""

from typing import NamedTuple

from bots.kernel.position import Ints

NOBODY = -1

# The columns of a sampled deal: four hands as they were at the opening lead, then the buried card.
BURIED = 4
PLACES = 5

# A move is a row of (kind, card or suit, alone).
PASS, CALL, DISCARD, PLAY = range(4)


class Facts(NamedTuple):
    """One seat's knowledge of a hand, apart from where the cards may lie."""

    seat: int
    dealer: int
    leader: int
    """Who makes the opening lead. If that seat sits out, the lead passes to its left."""
    deck: int
    upcard: int
    stick_the_dealer: int
    may_go_alone: int
    """The seats that have something to gain by it."""
    passes: int
    maker: int
    """NOBODY during the bidding, when `trump` and `out` mean nothing."""
    trump: int
    out: int
    picked_up: int


class Habits(NamedTuple):
    """How the other seats are taken to bid. It is data, so a refit needs no new compile."""

    card_points: Ints
    """By trump suit, then by card."""
    length_points: Ints
    gift_points: Ints
    thresholds: Ints
    """By the number of passes so far: the scores to exceed for a call, and for going alone."""
