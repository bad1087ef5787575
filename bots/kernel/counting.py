"""Bidding by a count of points: what a hand would bid, and how well it explains a bid.

A *bid profile* is one player's thresholds: for each number of passes, the points to exceed for a
call and for going alone, and then the noise in their judgement, in points.
"""

from math import exp

import numpy as np
from numpy.typing import NDArray

from bots.kernel import heuristic, textbook
from bots.kernel.auction import (
    DEALERS_TURN,
    NOBODY,
    PASS,
    Contract,
    KernelRules,
    call,
    is_stuck,
    must_go_alone,
    open_suits,
)
from bots.kernel.bits import bit, count, has
from bots.kernel.cards import (
    ACES,
    KINGS,
    LANE,
    NO_TRUMP,
    arrange,
    next_suit,
    rank_of,
    ranks_in,
    suit_of,
    trump_lane,
)
from bots.kernel.jit import inner, outlined
from bots.kernel.seats import partner_of, steps_from
from bots.kernel.solver import sure_tricks
from bots.medium import point_count

Floats = NDArray[np.float64]

NOISE = 16
# How often a bid ignores its threshold altogether.
_RANDOM_BID_CHANCE = 0.01
# First seat counts next as this much stronger, for each point of noise in its judgement.
_LEAN_TO_NEXT = 1.5
# How often a player who could stop a loner by ordering it up does so.
_DONATION_CHANCE = 0.6

# The points of every set of trumps, looked up by its lane. Clubs stand for any suit.
_LANE = ["7C", "8C", "9C", "TC", "", "QC", "KC", "AC", "JS", "JC", "BB"]
_TRUMP_POINTS = np.array(
    [
        point_count.strength(
            [card for rank, card in enumerate(_LANE) if card and ((lane >> rank) & 1)][:5], "C"
        )
        for lane in range(LANE + 1)
    ],
    np.int8,
)
_GIFT_POINTS = np.array([point_count.gift_points(rank) for rank in "789TJQKA"], np.int8)


@inner
def hand_points(printed: int, trump: int) -> int:
    hand = arrange(printed, trump)
    side = hand & ~trump_lane(trump)
    trumps = 0 if trump == NO_TRUMP else _TRUMP_POINTS[ranks_in(hand, trump)]
    return trumps + 4 * count(side & ACES) + count(side & KINGS)


@outlined
def bid_points(upcard: int, hand: int, passes: int, trump: int, by_the_book: bool) -> int:
    """Allows for who would get the turned card."""
    if passes == DEALERS_TURN:
        six = hand | bit(upcard)
        buried = textbook.bury(six, trump) if by_the_book else heuristic.bury(six, trump)
        return hand_points(six ^ bit(buried), trump)
    # The joker is never ordered up. The remainder only keeps its rank inside the array.
    gift = _GIFT_POINTS[rank_of(upcard) % 8] if passes == 0 or passes == 2 else 0
    return hand_points(hand, trump) - gift


@inner
def best_suit(suits: int, upcard: int, hand: int, passes: int, book: bool) -> tuple[int, int]:
    """The strongest of these suits and its points, or NOBODY."""
    choice, most = NOBODY, -100
    for trump in range(4):
        if has(suits, trump):
            points = bid_points(upcard, hand, passes, trump, book)
            if points > most:
                choice, most = trump, points
    return choice, most


@inner
def _to_call(rules: KernelRules, bid_profile: Floats, passes: int) -> float:
    points: float = bid_profile[2 * passes + (1 if must_go_alone(rules, passes) else 0)]
    return points


@inner
def counted_bid(
    rules: KernelRules, bid_profile: Floats, upcard: int, hand: int, passes: int, book: bool
) -> int:
    suit, points = best_suit(open_suits(rules, upcard, hand, passes), upcard, hand, passes, book)
    if suit == NOBODY or not (
        points > _to_call(rules, bid_profile, passes) or is_stuck(rules, passes)
    ):
        return PASS
    return call(suit, 1 if points > bid_profile[2 * passes + 1] else 0)


@inner
def _chance(margin: float, noise: float) -> float:
    """The chance of acting on a hand that exceeds the threshold by this much."""
    return _RANDOM_BID_CHANCE + (1 - 2 * _RANDOM_BID_CHANCE) / (
        1 + exp(min((0.5 - margin) / noise, 30.0))
    )


@inner
def _has_sure_trick(rules: KernelRules, hand: int, trump: int) -> bool:
    trumps = arrange(hand, trump) & trump_lane(trump)
    return sure_tricks(trumps, arrange(rules.deck, trump) & trump_lane(trump) & ~trumps) > 0


@outlined
def chance_of_bids(
    rules: KernelRules,
    contract: Contract,
    bid_profile: Floats,
    seat: int,
    hand: int,
    loners: int,
    donors: int,
) -> float:
    """How likely this seat was to bid as it did.

    `loners` had something to gain by going alone, and `donors` by ordering up a hopeless hand.
    """
    chance, noise, upcard = 1.0, bid_profile[NOISE], contract.upcard
    for passes in range(steps_from(contract.dealer + 1, seat), min(contract.passes + 1, 8), 4):
        suits = open_suits(rules, upcard, hand, passes)
        _, most = best_suit(suits, upcard, hand, passes, False)
        in_next, lean, keenest = next_suit(suit_of(upcard)), 0.0, float(most)
        if passes == DEALERS_TURN + 1 and has(suits, in_next):
            lean = _LEAN_TO_NEXT * noise
            keenest = max(keenest, hand_points(hand, in_next) + lean)
        calls = _chance(keenest - _to_call(rules, bid_profile, passes), noise)
        if not passes and has(donors, seat) and not _has_sure_trick(rules, hand, suit_of(upcard)):
            calls += (1 - calls) * _DONATION_CHANCE
        if passes < contract.passes:
            chance *= 1 - calls
        elif seat == contract.maker and contract.trump == NO_TRUMP:
            chance *= _chance(hand_points(hand, NO_TRUMP) - 9, 2.0)
        elif seat == contract.maker:
            points = bid_points(upcard, hand, passes, contract.trump, False)
            chance *= (1.0 if is_stuck(rules, passes) else calls) * _chance(
                points + lean * (contract.trump == in_next) - keenest + 2, noise
            )
            alone = _chance(points - bid_profile[2 * passes + 1], noise)
            if not has(suits, contract.trump):
                chance *= _RANDOM_BID_CHANCE * _RANDOM_BID_CHANCE
            if has(contract.out, partner_of(seat)):
                chance *= 1.0 if must_go_alone(rules, passes) else alone
            elif has(loners, seat):
                chance *= 1 - alone
    return chance
