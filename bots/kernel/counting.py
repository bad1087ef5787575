"""Bidding by a count of points: what a hand would bid, and how well it explains a bid.

A *temper* is one player's thresholds: for each number of passes, the points to exceed for a call
and for going alone, and then how many points blur them.
"""

from math import exp

import numpy as np
from numpy.typing import NDArray

from bots import strength
from bots.kernel import textbook, thumb
from bots.kernel.auction import (
    DEALERS_TURN,
    NOBODY,
    PASS,
    Contract,
    House,
    call,
    is_stuck,
    must_go_alone,
    open_suits,
)
from bots.kernel.bits import count
from bots.kernel.cards import ACES, LANE, NO_TRUMP, arrange, trump_lane
from bots.kernel.jit import inner, outlined

Floats = NDArray[np.float64]

BLUR = 16
# How often a bid ignores its threshold altogether.
_WHIM = 0.01

_LANE = ["7C", "8C", "9C", "TC", "", "QC", "KC", "AC", "JS", "JC", "BB"]
_TRUMP_POINTS = np.array(
    [
        strength.strength(
            [card for bit, card in enumerate(_LANE) if card and lane >> bit & 1][:5], "C"
        )
        for lane in range(LANE + 1)
    ],
    np.int8,
)
_GIFT_POINTS = np.array([strength.gift_points(rank) for rank in "789TJQKA"], np.int8)


@inner
def hand_points(printed: int, trump: int) -> int:
    hand = arrange(printed, trump)
    side = hand & ~trump_lane(trump)
    trumps = 0 if trump == NO_TRUMP else _TRUMP_POINTS[hand >> 16 * trump & LANE]
    return trumps + 4 * count(side & ACES) + count(side & ACES >> 1)


@outlined
def bid_points(upcard: int, hand: int, passes: int, trump: int, by_the_book: bool) -> int:
    """Allows for who would get the turned card."""
    if passes == DEALERS_TURN:
        six = hand | 1 << upcard
        buried = textbook.bury(six, trump) if by_the_book else thumb.bury(six, trump)
        return hand_points(six ^ 1 << buried, trump)
    gift = _GIFT_POINTS[upcard & 7] if passes == 0 or passes == 2 else 0
    return hand_points(hand, trump) - gift


@inner
def best_suit(suits: int, upcard: int, hand: int, passes: int, book: bool) -> tuple[int, int]:
    """The strongest of these suits and its points, or NOBODY."""
    choice, most = NOBODY, -100
    for trump in range(4):
        if suits >> trump & 1:
            points = bid_points(upcard, hand, passes, trump, book)
            if points > most:
                choice, most = trump, points
    return choice, most


@inner
def _to_call(house: House, temper: Floats, passes: int) -> float:
    return temper[2 * passes + (1 if must_go_alone(house, passes) else 0)]  # type: ignore[no-any-return]


@inner
def counted_bid(
    house: House, temper: Floats, upcard: int, hand: int, passes: int, book: bool
) -> int:
    suit, points = best_suit(open_suits(house, upcard, hand, passes), upcard, hand, passes, book)
    if suit == NOBODY or not (points > _to_call(house, temper, passes) or is_stuck(house, passes)):
        return PASS
    return call(suit, 1 if points > temper[2 * passes + 1] else 0)


@inner
def _chance(margin: float, blur: float) -> float:
    """The chance of acting on a hand that exceeds the threshold by this much."""
    return _WHIM + (1 - 2 * _WHIM) / (1 + exp(min((0.5 - margin) / blur, 30.0)))


@outlined
def chance_of_bids(
    house: House, contract: Contract, temper: Floats, seat: int, hand: int, loners: int
) -> float:
    """How likely this seat was to bid as it did. `loners` had something to gain by going alone."""
    chance, blur, upcard = 1.0, temper[BLUR], contract.upcard
    for passes in range((seat - contract.dealer - 1) & 3, min(contract.passes + 1, 8), 4):
        suits = open_suits(house, upcard, hand, passes)
        _, most = best_suit(suits, upcard, hand, passes, False)
        calls = _chance(most - _to_call(house, temper, passes), blur)
        if passes < contract.passes:
            chance *= 1 - calls
        elif seat == contract.maker and contract.trump == NO_TRUMP:
            chance *= _chance(hand_points(hand, NO_TRUMP) - 9, 2.0)
        elif seat == contract.maker:
            points = bid_points(upcard, hand, passes, contract.trump, False)
            chance *= (1.0 if is_stuck(house, passes) else calls) * _chance(points - most + 2, blur)
            alone = _chance(points - temper[2 * passes + 1], blur)
            if not suits >> contract.trump & 1:
                chance *= _WHIM * _WHIM
            if contract.out >> (seat ^ 2) & 1:
                chance *= 1.0 if must_go_alone(house, passes) else alone
            elif loners >> seat & 1:
                chance *= 1 - alone
    return chance
