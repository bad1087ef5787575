"""The rules of bidding. Cards here are printed, and a suit is 0 to 3 or NO_TRUMP.

A bid is PASS, or 1 + 2 * suit + alone. `passes` counts those before it, and so names its seat.
"""

from typing import NamedTuple

from bots.kernel.cards import JOKER, NO_TRUMP
from bots.kernel.jit import inner

NOBODY = -1
PASS = 0
BIDS = 11
# As a bid, in answer to a loner.
DEFEND = 1
DEALERS_TURN = 3
LAST_TURN = 7


class House(NamedTuple):
    """The rules that bear on one hand."""

    deck: int
    stick_the_dealer: int
    no_trump: int
    canadian_loner: int
    must_hold_trump: int
    defend_alone: int
    loner_leads: int


class Contract(NamedTuple):
    dealer: int
    upcard: int
    passes: int
    """A blind call counts as the dealer's in round one."""
    maker: int
    """NOBODY until there is a call, and so for a hand that is thrown in."""
    trump: int
    out: int
    """The seats that sit out."""
    picked_up: int


@inner
def bidder(dealer: int, passes: int) -> int:
    return (dealer + 1 + passes) & 3


@inner
def is_stuck(house: House, passes: int) -> bool:
    return passes == LAST_TURN and house.stick_the_dealer != 0


@inner
def must_go_alone(house: House, passes: int) -> bool:
    return passes == 1 and house.canadian_loner != 0


@inner
def open_suits(house: House, upcard: int, hand: int, passes: int) -> int:
    """The set of suits that this hand may call."""
    turned = 1 << (upcard >> 4)
    suits = turned if passes <= DEALERS_TURN else 15 ^ turned | house.no_trump << NO_TRUMP
    if house.must_hold_trump and not is_stuck(house, passes):
        for suit in range(4):
            if not hand >> 16 * suit & 255:
                suits &= ~(1 << suit)
    return suits


@inner
def call(suit: int, alone: int) -> int:
    return 1 + 2 * suit + alone


@inner
def after_call(dealer: int, upcard: int, passes: int, bid: int) -> Contract:
    maker = bidder(dealer, passes)
    out = (bid - 1 & 1) << (maker ^ 2)
    picked_up = 1 if passes <= DEALERS_TURN and not out >> dealer & 1 else 0
    return Contract(dealer, upcard, passes, maker, bid - 1 >> 1, out, picked_up)


@inner
def after_defending(contract: Contract, seat: int) -> Contract:
    dealer, upcard, passes, maker, trump, out, picked_up = contract
    return Contract(dealer, upcard, passes, maker, trump, out | 1 << (seat ^ 2), picked_up)


@inner
def is_blind(upcard: int) -> bool:
    return upcard == JOKER


@inner
def leader(house: House, contract: Contract) -> int:
    """Who makes the opening lead. If that seat sits out, the lead passes to its left."""
    return (contract.maker if contract.out and house.loner_leads else contract.dealer) + 1 & 3
