"""The ways in which a simulated seat may bid. A table's bidders are 4 bits for each seat."""

from typing import NamedTuple

from bots.kernel import heuristic, textbook
from bots.kernel.auction import (
    DEALERS_TURN,
    DEFEND,
    LAST_TURN,
    NOBODY,
    PASS,
    Contract,
    KernelRules,
    after_call,
    after_defending,
    bidder,
    call,
    is_blind,
    is_stuck,
    must_go_alone,
    open_suits,
)
from bots.kernel.bid_net import OUTCOME_COUNT, POINTS, predict_bids
from bots.kernel.bits import bit, count, has
from bots.kernel.cards import ALL_SUITS, arrange, trump_lane
from bots.kernel.counting import Floats, bid_points, counted_bid
from bots.kernel.jit import inner, outlined
from bots.kernel.nets import Networks
from bots.kernel.position import Ints
from bots.kernel.rng import random_from, random_member
from bots.kernel.seats import of_seat, seat_after

# The last three are frozen baselines, as BOOK is with the published thresholds.
NETWORK, POINT_COUNT, BOOK, COUNTER, COIN = range(5)


class Lineup(NamedTuple):
    """The four players of a simulated hand."""

    bidders: int
    styles: int
    caution_levels: int
    bid_profiles: Floats


@outlined
def _counters_bid(rules: KernelRules, upcard: int, hand: int, passes: int) -> int:
    suits, choice, most = open_suits(rules, upcard, hand, passes), NOBODY, -100
    cards = hand | bit(upcard) if passes == DEALERS_TURN else hand
    for suit in range(4):
        if has(suits, suit):
            length = count(arrange(cards, suit) & trump_lane(suit))
            merit = 100 * length + 10 + bid_points(upcard, hand, passes, suit, True)
            if merit > most:
                choice, most = suit, merit
    needed = 0 if is_stuck(rules, passes) else 4 if must_go_alone(rules, passes) else 3
    return call(choice, int(most >= 400)) if most >= 100 * needed else PASS


@inner
def _coin_bid(rules: KernelRules, upcard: int, hand: int, passes: int, random_bits: int) -> int:
    suits = open_suits(rules, upcard, hand, passes) & ALL_SUITS
    if not suits or ((random_bits & 1) and not is_stuck(rules, passes)):
        return PASS
    return call(random_member(random_bits, suits), int(must_go_alone(rules, passes)))


@inner
def expected_points(networks: Networks, bid: int) -> float:
    points = 0.0
    for outcome in range(OUTCOME_COUNT):
        points += networks.odds[bid, outcome] * POINTS[outcome]
    return points


@outlined
def _networks_bid(
    networks: Networks, rules: KernelRules, so_far: Contract, hand: int, caution_levels: int
) -> int:
    passes = so_far.passes
    suits = open_suits(rules, so_far.upcard, hand, passes)
    if not suits:
        return PASS
    predict_bids(
        networks, rules, so_far, bidder(so_far.dealer, passes), hand, suits, caution_levels
    )
    choice, most = PASS, -9.0 if is_stuck(rules, passes) else expected_points(networks, PASS)
    for suit in range(5):
        for alone in range(int(must_go_alone(rules, passes)), 2):
            if has(suits, suit) and expected_points(networks, call(suit, alone)) > most:
                choice, most = call(suit, alone), expected_points(networks, call(suit, alone))
    return choice


@inner
def before_call(dealer: int, upcard: int, passes: int) -> Contract:
    return Contract(dealer, upcard, passes, NOBODY, 0, 0, 0)


@inner
def bid_of(
    networks: Networks,
    rules: KernelRules,
    lineup: Lineup,
    so_far: Contract,
    hand: int,
    random_bits: int,
) -> int:
    upcard, passes = so_far.upcard, so_far.passes
    seat = bidder(so_far.dealer, passes)
    kind = of_seat(lineup.bidders, seat)
    if is_blind(upcard):
        return call(random_member(random_bits, ALL_SUITS), 0)
    if kind == NETWORK:
        return _networks_bid(networks, rules, so_far, hand, lineup.caution_levels)
    if kind == COUNTER:
        return _counters_bid(rules, upcard, hand, passes)
    if kind == COIN:
        return _coin_bid(rules, upcard, hand, passes, random_bits)
    return counted_bid(rules, lineup.bid_profiles[seat], upcard, hand, passes, kind == BOOK)


@outlined
def bid_on(
    networks: Networks, rules: KernelRules, lineup: Lineup, so_far: Contract, hands: Ints, seed: int
) -> Contract:
    """Bid from here until there is a call, or the hand is thrown in."""
    dealer, upcard = so_far.dealer, so_far.upcard
    for passes in range(DEALERS_TURN if is_blind(upcard) else so_far.passes, LAST_TURN + 1):
        hand = hands[bidder(dealer, passes)]
        now = before_call(dealer, upcard, passes)
        bid = bid_of(networks, rules, lineup, now, hand, random_from(seed + passes))
        if bid != PASS:
            return after_call(dealer, upcard, passes, bid)
    return before_call(dealer, upcard, LAST_TURN + 1)


@inner
def buried_by(lineup: Lineup, contract: Contract, six: int) -> int:
    if of_seat(lineup.bidders, contract.dealer) >= BOOK:
        return textbook.bury(six, contract.trump)
    return heuristic.bury(six, contract.trump)


@inner
def pick_up(lineup: Lineup, contract: Contract, hands: Ints) -> None:
    if contract.picked_up:
        six = hands[contract.dealer] | bit(contract.upcard)
        hands[contract.dealer] = six ^ bit(buried_by(lineup, contract, six))


@outlined
def offer_defence(
    networks: Networks,
    rules: KernelRules,
    lineup: Lineup,
    contract: Contract,
    hands: Ints,
    first: int,
) -> Contract:
    """Ask the defenders from `first` steps to the maker's left. Only the network ever accepts."""
    for step in range(first, 4, 2):
        seat = seat_after(contract.maker, step)
        if of_seat(lineup.bidders, seat) == NETWORK:
            predict_bids(
                networks,
                rules,
                contract,
                seat,
                hands[seat],
                bit(contract.trump),
                lineup.caution_levels,
            )
            if expected_points(networks, DEFEND) > expected_points(networks, PASS):
                return after_defending(contract, seat)
    return contract
