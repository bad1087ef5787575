"""The ways in which a simulated seat may bid. A table's bidders are 4 bits for each seat."""

from typing import NamedTuple

from bots.kernel import textbook, thumb
from bots.kernel.auction import (
    DEALERS_TURN,
    DEFEND,
    LAST_TURN,
    NOBODY,
    PASS,
    Contract,
    House,
    after_call,
    after_defending,
    bidder,
    call,
    is_blind,
    is_stuck,
    must_go_alone,
    open_suits,
)
from bots.kernel.bid_net import ENDS, POINTS, foresee
from bots.kernel.bits import count
from bots.kernel.cards import arrange, trump_lane
from bots.kernel.counting import Floats, bid_points, counted_bid
from bots.kernel.dice import pick, roll
from bots.kernel.jit import inner, outlined
from bots.kernel.nets import Brain
from bots.kernel.position import Ints
from bots.kernel.styles import of_seat

# The last three are frozen baselines, as BOOK is with the published thresholds.
NETWORK, POINT_COUNT, BOOK, COUNTER, COIN = range(5)


class Crowd(NamedTuple):
    """The four players of a simulated hand."""

    bidders: int
    styles: int
    moods: int
    tempers: Floats


@outlined
def _counters_bid(house: House, upcard: int, hand: int, passes: int) -> int:
    suits, choice, most = open_suits(house, upcard, hand, passes), NOBODY, -100
    cards = hand | 1 << upcard if passes == DEALERS_TURN else hand
    for suit in range(4):
        if suits >> suit & 1:
            length = count(arrange(cards, suit) & trump_lane(suit))
            merit = 100 * length + 10 + bid_points(upcard, hand, passes, suit, True)
            if merit > most:
                choice, most = suit, merit
    needed = 0 if is_stuck(house, passes) else 4 if must_go_alone(house, passes) else 3
    return call(choice, int(most >= 400)) if most >= 100 * needed else PASS


@inner
def _coin_bid(house: House, upcard: int, hand: int, passes: int, dice: int) -> int:
    suits = open_suits(house, upcard, hand, passes) & 15
    if not suits or (dice & 1 and not is_stuck(house, passes)):
        return PASS
    return call(pick(dice, suits), int(must_go_alone(house, passes)))


@inner
def _expected(brain: Brain, bid: int) -> float:
    points = 0.0
    for end in range(ENDS):
        points += brain.odds[bid, end] * POINTS[end]
    return points


@outlined
def _networks_bid(brain: Brain, house: House, so_far: Contract, hand: int, moods: int) -> int:
    passes = so_far.passes
    suits = open_suits(house, so_far.upcard, hand, passes)
    if not suits:
        return PASS
    foresee(brain, house, so_far, bidder(so_far.dealer, passes), hand, suits, moods)
    choice, most = PASS, -9.0 if is_stuck(house, passes) else _expected(brain, PASS)
    for suit in range(5):
        for alone in range(int(must_go_alone(house, passes)), 2):
            if suits >> suit & 1 and _expected(brain, call(suit, alone)) > most:
                choice, most = call(suit, alone), _expected(brain, call(suit, alone))
    return choice


@inner
def before_call(dealer: int, upcard: int, passes: int) -> Contract:
    return Contract(dealer, upcard, passes, NOBODY, 0, 0, 0)


@inner
def bid_of(brain: Brain, house: House, crowd: Crowd, so_far: Contract, hand: int, dice: int) -> int:
    upcard, passes = so_far.upcard, so_far.passes
    seat = bidder(so_far.dealer, passes)
    kind = of_seat(crowd.bidders, seat)
    if is_blind(upcard):
        return call(pick(dice, 15), 0)
    if kind == NETWORK:
        return _networks_bid(brain, house, so_far, hand, crowd.moods)
    if kind == COUNTER:
        return _counters_bid(house, upcard, hand, passes)
    if kind == COIN:
        return _coin_bid(house, upcard, hand, passes, dice)
    return counted_bid(house, crowd.tempers[seat], upcard, hand, passes, kind == BOOK)


@outlined
def bid_on(
    brain: Brain, house: House, crowd: Crowd, so_far: Contract, hands: Ints, seed: int
) -> Contract:
    """Bid from here until there is a call, or the hand is thrown in."""
    dealer, upcard = so_far.dealer, so_far.upcard
    for passes in range(DEALERS_TURN if is_blind(upcard) else so_far.passes, LAST_TURN + 1):
        hand = hands[bidder(dealer, passes)]
        now = before_call(dealer, upcard, passes)
        bid = bid_of(brain, house, crowd, now, hand, roll(seed + passes))
        if bid != PASS:
            return after_call(dealer, upcard, passes, bid)
    return before_call(dealer, upcard, LAST_TURN + 1)


@inner
def buried_by(crowd: Crowd, contract: Contract, six: int) -> int:
    if of_seat(crowd.bidders, contract.dealer) >= BOOK:
        return textbook.bury(six, contract.trump)
    return thumb.bury(six, contract.trump)


@inner
def pick_up(crowd: Crowd, contract: Contract, hands: Ints) -> None:
    if contract.picked_up:
        six = hands[contract.dealer] | 1 << contract.upcard
        hands[contract.dealer] = six ^ 1 << buried_by(crowd, contract, six)


@outlined
def offer_defence(
    brain: Brain, house: House, crowd: Crowd, contract: Contract, hands: Ints, first: int
) -> Contract:
    """Ask the defenders from `first` steps to the maker's left. Only the network ever accepts."""
    for step in range(first, 4, 2):
        seat = (contract.maker + step) & 3
        if of_seat(crowd.bidders, seat) == NETWORK:
            foresee(brain, house, contract, seat, hands[seat], 1 << contract.trump, crowd.moods)
            if _expected(brain, DEFEND) > _expected(brain, PASS):
                return after_defending(contract, seat)
    return contract
