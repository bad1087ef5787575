"""The rules of bidding. Cards here are printed, and a suit is 0 to 3 or NO_TRUMP.

A bid is PASS, or 1 + 2 * suit + alone. `passes` counts those before it, and so names its seat.
"""

from typing import NamedTuple

from bots.kernel.bits import bit, has
from bots.kernel.cards import ALL_SUITS, JOKER, NO_TRUMP, SEVEN_TO_ACE, ranks_in, suit_of
from bots.kernel.jit import inner
from bots.kernel.seats import partner_of, seat_after

NOBODY = -1
PASS = 0
BIDS = 11
# As a bid, in answer to a loner.
DEFEND = 1
DEALERS_TURN = 3
LAST_TURN = 7


class KernelRules(NamedTuple):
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
    return seat_after(dealer, 1 + passes)


@inner
def is_stuck(rules: KernelRules, passes: int) -> bool:
    return passes == LAST_TURN and rules.stick_the_dealer != 0


@inner
def must_go_alone(rules: KernelRules, passes: int) -> bool:
    return passes == 1 and rules.canadian_loner != 0


@inner
def open_suits(rules: KernelRules, upcard: int, hand: int, passes: int) -> int:
    """The set of suits that this hand may call."""
    turned = bit(suit_of(upcard))
    others = (ALL_SUITS ^ turned) | (rules.no_trump << NO_TRUMP)
    suits = turned if passes <= DEALERS_TURN else others
    if rules.must_hold_trump and not is_stuck(rules, passes):
        for suit in range(4):
            if not (ranks_in(hand, suit) & SEVEN_TO_ACE):
                suits &= ~bit(suit)
    return suits


@inner
def call(suit: int, alone: int) -> int:
    return 1 + 2 * suit + alone


@inner
def after_call(dealer: int, upcard: int, passes: int, bid: int) -> Contract:
    maker = bidder(dealer, passes)
    trump, alone = (bid - 1) >> 1, (bid - 1) & 1  # The reverse of `call`.
    out = alone << partner_of(maker)
    picked_up = 1 if passes <= DEALERS_TURN and not has(out, dealer) else 0
    return Contract(dealer, upcard, passes, maker, trump, out, picked_up)


@inner
def after_defending(contract: Contract, seat: int) -> Contract:
    dealer, upcard, passes, maker, trump, out, picked_up = contract
    return Contract(dealer, upcard, passes, maker, trump, out | bit(partner_of(seat)), picked_up)


@inner
def is_blind(upcard: int) -> bool:
    return upcard == JOKER


@inner
def leader(rules: KernelRules, contract: Contract) -> int:
    """Who makes the opening lead. If that seat sits out, the lead passes to its left."""
    return seat_after(contract.maker if contract.out and rules.loner_leads else contract.dealer, 1)
