"""Self-play. At a decision, choices are played out on the true deal, and the network, which saw
only its own seat's cards, is moved toward what came of each. Close choices are tried most often."""

from math import log, sqrt
from typing import NamedTuple

import numpy as np

from bots.kernel import bid_net, card_net, vectors
from bots.kernel.auction import (
    BIDS,
    DEALERS_TURN,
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
    leader,
    open_suits,
)
from bots.kernel.bidders import (
    NETWORK,
    Lineup,
    before_call,
    bid_of,
    bid_on,
    expected_points,
    offer_defence,
    pick_up,
)
from bots.kernel.bits import bit, bits_below, count, has, nth
from bots.kernel.counting import Floats
from bots.kernel.games import finish_hand, play_contract, shuffle
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.nets import CHOICES, Float32s, Networks
from bots.kernel.position import (
    Ints,
    Layout,
    Position,
    begin,
    is_settled,
    legal,
    makers_points,
    play,
)
from bots.kernel.rng import random_below, random_from, random_member
from bots.kernel.seats import of_seat, seat_after, sign_for
from bots.kernel.styles import LEARNED, card_in_style, play_out

# One card in so many is played at random, so that the network also meets positions gone wrong.
_EXPLORE_ONE_IN = 25
_UNTRIED = 99
# An output's row takes part in every step, so it takes smaller ones.
_OUTPUT_RATE = np.float32(0.1)
# An input that takes part in the usual share of the steps learns at the plain rate. The rare share
# limits how much faster any other does.
_USUAL_SHARE = 0.03
_RARE_SHARE = 0.002
_CARD_OUTPUT = card_net.SLOTS * CHOICES

_learn_card_row = vectors.row_learner(card_net.WIDTH)
_learn_bid_row = vectors.row_learner(bid_net.WIDTH)


class Lesson(NamedTuple):
    """Some deals to learn from, and how."""

    seed: int
    deals: int
    rate: float
    margin: float
    """A choice that seems this many points worse than the best is tried e times less often."""
    thorough: float
    """The share of decisions at which every choice is tried."""


class Workspace(NamedTuple):
    exact_cards: Float32s
    """The card network with its fractions, which small steps need."""
    card_visits: Ints
    """How many steps each row of that network has taken."""
    bid_visits: Ints
    steps: Float32s
    """Three rows, each as long as the wider network's."""
    errors: Floats
    pack: Ints
    hands: Ints


@inner
def _margin(lesson: Lesson, random_bits: int) -> float:
    """How far a choice may trail the best, and still be tried at this decision."""
    chance = (random_bits + 1) / 2.0**62
    return 99.0 if chance < lesson.thorough else -lesson.margin * log(chance)


@inner
def _visit(visits: Ints, row: int) -> float:
    """Count a row's step, and say how long to make it: the rarer the input, the longer.

    The last row, which is an output's, counts every step.
    """
    visits[row] += 1
    return sqrt(_USUAL_SHARE / (visits[row] / visits[len(visits) - 1] + _RARE_SHARE))


@outlined
def _step_cards(
    networks: Networks,
    space: Workspace,
    layout: Layout,
    at: Position,
    public: card_net.PublicInfo,
    voids: int,
    tried: int,
    rate: float,
) -> None:
    """One step down the `errors` of the tried cards, from the situation's sums as they stand."""
    net, exact = networks.cards, space.exact_cards
    inputs, sums = networks.inputs, networks.card_sums
    card_step, situation_step, output_step = space.steps[0], space.steps[1], space.steps[2]
    options, output, visits = count(tried), exact[_CARD_OUTPUT], space.card_visits
    visits[_CARD_OUTPUT] += 1
    # Only the differences between cards are learned, which leaves out the luck of the deal.
    mean = 0.0
    for number in range(options):
        mean += space.errors[number] / options
    for unit in range(card_net.WIDTH):
        situation_step[unit] = output_step[unit] = 0
    for number in range(options):
        card_net.describe_card(inputs, layout, at, public, voids, nth(tried, number))
        card_net.add_card(net, inputs, networks.situation_sums, sums)
        error = np.float32(rate * (space.errors[number] - mean))
        for unit in range(card_net.WIDTH):
            card_step[unit] = error * output[unit] * np.float32(sums[unit] > 0)
        for unit in range(card_net.WIDTH):
            situation_step[unit] += card_step[unit]
        for unit in range(card_net.WIDTH):
            output_step[unit] += error * np.float32(max(sums[unit], np.int16(0)))
        for slot in range(card_net.SITUATION, card_net.SLOTS):
            row = slot * CHOICES + inputs[slot]
            _learn_card_row(exact, net, row, card_step, _visit(visits, row))
    for slot in range(card_net.SITUATION):
        row = slot * CHOICES + inputs[slot]
        _learn_card_row(exact, net, row, situation_step, _visit(visits, row))
    _learn_card_row(exact, net, _CARD_OUTPUT, output_step, _OUTPUT_RATE)


@outlined
def _learn_card(
    networks: Networks,
    space: Workspace,
    styles: int,
    layout: Layout,
    at: Position,
    public: card_net.PublicInfo,
    voids: int,
    planned: int,
    points: int,
    margin: float,
    rate: float,
) -> None:
    """The `planned` card is known to bring the makers these `points`."""
    cards, sign = legal(layout, at), sign_for(at.turn, layout.maker)
    best = card_net.value_cards(networks, layout, at, public, voids)
    least, tried = networks.outputs[count(cards & bits_below(best))] - margin, 0
    for number in range(count(cards)):
        if networks.outputs[number] >= least:
            space.errors[count(tried)] = networks.outputs[number]
            tried |= bit(nth(cards, number))
    if count(tried) < 2:
        return
    for number in range(count(tried)):
        card, result = nth(tried, number), points
        if card != planned:
            shown, after = card_net.voids_after(voids, at, card), play(layout, at, card)
            result = play_out(networks, styles, layout, after, public, shown, 0)
        space.errors[number] -= sign * result
    card_net.describe(networks.inputs, layout, at, public, voids)
    sums = networks.situation_sums
    card_net.add_situation(networks.cards, networks.inputs, sums, sums)
    _step_cards(networks, space, layout, at, public, voids, tried, rate)


@outlined
def _plan(
    networks: Networks,
    styles: int,
    layout: Layout,
    at: Position,
    public: card_net.PublicInfo,
    voids: int,
    plays: Ints,
) -> int:
    """As `play_out`, but it notes each card in `plays`, by the number that were then live."""
    while not is_settled(at):
        card = card_in_style(networks, of_seat(styles, at.turn), layout, at, public, voids, 0)
        plays[count(at.live)] = card
        voids, at = card_net.voids_after(voids, at, card), play(layout, at, card)
    return makers_points(layout, at.taken)


@entry
def learn_cards(
    networks: Networks, rules: KernelRules, lineup: Lineup, lesson: Lesson, space: Workspace
) -> None:
    hands, plays, styles = space.hands, space.pack, lineup.styles
    for number in range(lesson.deals):
        dealt = random_from(lesson.seed + number)
        start = before_call(number % 4, shuffle(rules.deck, dealt, space.pack, hands), 0)
        contract = bid_on(networks, rules, lineup, start, hands, dealt)
        if contract.maker == NOBODY:
            continue
        pick_up(lineup, contract, hands)
        if contract.out and rules.defend_alone:
            contract = offer_defence(networks, rules, lineup, contract, hands, 1)
        first = leader(rules, contract)
        layout, at = begin(hands, contract.trump, contract.maker, contract.out, first)
        public, voids, points = card_net.public_info(rules, contract, at.live), 0, _UNTRIED
        while not is_settled(at):
            if points == _UNTRIED:
                points = _plan(networks, styles, layout, at, public, voids, plays)
            cards, card, dealt = legal(layout, at), plays[count(at.live)], random_from(dealt)
            if of_seat(styles, at.turn) == LEARNED and count(cards) > 1:
                margin, rate = _margin(lesson, random_from(dealt + 2)), lesson.rate
                _learn_card(
                    networks, space, styles, layout, at, public, voids, card, points, margin, rate
                )
            if count(cards) > 1 and random_below(random_from(dealt + 1), _EXPLORE_ONE_IN) == 0:
                card, points = random_member(dealt, cards), _UNTRIED
            voids, at = card_net.voids_after(voids, at, card), play(layout, at, card)


@outlined
def _learn_odds(
    networks: Networks, space: Workspace, passed: int, called: int, alone: int, rate: float
) -> None:
    """`inputs` is filled. The points of a choice that was not played out are UNTRIED."""
    bid_net.predict(networks)
    net, sums, step = networks.bids, networks.bid_sums, space.steps[0]
    for unit in range(bid_net.WIDTH):
        step[unit], sums[unit] = 0, max(sums[unit], np.float32(0))
    for number in range(bid_net.OUTPUTS):
        points = (passed, called, alone)[number // bid_net.OUTCOME_COUNT]
        if points != _UNTRIED:
            happened = int(bid_net.POINTS[number % bid_net.OUTCOME_COUNT] == points)
            error = np.float32(rate * (networks.outputs[number] - happened))
            row = net[bid_net.SLOTS * CHOICES + number]
            for unit in range(bid_net.WIDTH):
                step[unit] += error * row[unit]
                row[unit] -= error * _OUTPUT_RATE * sums[unit]
    for unit in range(bid_net.WIDTH):
        step[unit] *= np.float32(sums[unit] > 0)
    space.bid_visits[len(net) - 1] += 1
    for slot in range(bid_net.SLOTS):
        chosen = slot * CHOICES + networks.inputs[slot]
        _learn_bid_row(net, net, chosen, step, _visit(space.bid_visits, chosen))


@inner
def _close_bids(networks: Networks, bids: int, best: int, margin: float) -> int:
    """Those of a set that `odds` puts within the margin of the best."""
    least, close = expected_points(networks, best) - margin, bit(best)
    for bid in range(BIDS):
        if has(bids, bid) and expected_points(networks, bid) >= least:
            close |= bit(bid)
    return close


@outlined
def _learn_bid(
    networks: Networks,
    space: Workspace,
    rules: KernelRules,
    lineup: Lineup,
    now: Contract,
    best: int,
    seed: int,
    margin: float,
    rate: float,
) -> None:
    """`odds` is as the choice of the `best` bid left it."""
    dealer, upcard, passes, hands = now.dealer, now.upcard, now.passes, space.hands
    seat, passed = bidder(dealer, passes), _UNTRIED
    suits = open_suits(rules, upcard, hands[seat], passes)
    bids = 0 if is_stuck(rules, passes) else bit(PASS)
    for suit in range(5):
        bids |= (0b11 * has(suits, suit)) << call(suit, 0)
    tried = _close_bids(networks, bids, best, margin)
    if count(tried) < 2:
        return
    if has(tried, PASS):
        later = bid_on(
            networks, rules, lineup, before_call(dealer, upcard, passes + 1), hands, seed
        )
        passed = finish_hand(networks, rules, lineup, later, hands, seed)
        passed *= sign_for(seat, later.maker)
    for suit in range(5):
        called = alone = _UNTRIED
        if has(tried, call(suit, 0)):
            together = after_call(dealer, upcard, passes, call(suit, 0))
            called = finish_hand(networks, rules, lineup, together, hands, seed)
        if has(tried, call(suit, 1)):
            lone = after_call(dealer, upcard, passes, call(suit, 1))
            alone = finish_hand(networks, rules, lineup, lone, hands, seed)
        if has(suits, suit) and min(passed, called, alone) != _UNTRIED:
            bid_net.describe(
                networks.inputs, rules, now, seat, hands[seat], suit, lineup.caution_levels
            )
            _learn_odds(networks, space, passed, called, alone, rate)


@outlined
def _learn_defence(
    networks: Networks,
    space: Workspace,
    rules: KernelRules,
    lineup: Lineup,
    contract: Contract,
    seed: int,
    rate: float,
) -> None:
    hands = space.hands
    pick_up(lineup, contract, hands)
    for step in range(1, 4, 2):
        seat = seat_after(contract.maker, step)
        later = offer_defence(networks, rules, lineup, contract, hands, step + 2)
        passed = -play_contract(networks, rules, lineup, later, hands, seed)
        alone = -play_contract(
            networks, rules, lineup, after_defending(contract, seat), hands, seed
        )
        hand = hands[seat]
        bid_net.describe(
            networks.inputs, rules, contract, seat, hand, contract.trump, lineup.caution_levels
        )
        _learn_odds(networks, space, passed, alone, _UNTRIED, rate)


@entry
def learn_bids(
    networks: Networks, rules: KernelRules, lineup: Lineup, lesson: Lesson, space: Workspace
) -> None:
    pack, hands, rate = space.pack, space.hands, lesson.rate
    for number in range(lesson.deals):
        dealt = random_from(lesson.seed + number)
        dealer, upcard = number % 4, shuffle(rules.deck, dealt, pack, hands)
        for passes in range(0 if is_blind(upcard) else LAST_TURN + 1):
            now, seat = before_call(dealer, upcard, passes), bidder(dealer, passes)
            bid = bid_of(networks, rules, lineup, now, hands[seat], random_from(dealt + passes))
            if of_seat(lineup.bidders, seat) == NETWORK:
                margin = _margin(lesson, random_from(dealt + 8 + passes))
                _learn_bid(networks, space, rules, lineup, now, bid, dealt, margin, rate)
            # Passing a good hand now and then shows the network what the later seats are worth.
            if bid != PASS and (
                passes > DEALERS_TURN or random_below(random_from(dealt - passes), _EXPLORE_ONE_IN)
            ):
                contract = after_call(dealer, upcard, passes, bid)
                if contract.out and rules.defend_alone:
                    _learn_defence(networks, space, rules, lineup, contract, dealt, rate)
                break
