"""Self-play. At each decision every choice is played out on the true deal, and the network, which
saw only its own seat's cards, is moved toward what came of each."""

from bots.kernel import bid_net, card_net, nets
from bots.kernel.auction import (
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
from bots.kernel.bidders import NETWORK, Lineup, before_call, bid_of, bid_on, offer_defence, pick_up
from bots.kernel.bits import count, has, nth
from bots.kernel.counting import Floats
from bots.kernel.games import finish_hand, play_contract, shuffle
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.nets import Networks
from bots.kernel.position import Ints, Layout, Position, begin, is_settled, legal, play
from bots.kernel.rng import random_below, random_from, random_member
from bots.kernel.seats import of_seat, seat_after, sign_for
from bots.kernel.styles import LEARNED, card_in_style, play_out

# One card in so many is played at random, so that the network also meets positions gone wrong.
_EXPLORE_ONE_IN = 25
_UNTRIED = 99


@outlined
def _learn_card(
    networks: Networks,
    styles: int,
    layout: Layout,
    at: Position,
    public: card_net.PublicInfo,
    voids: int,
    errors: Floats,
    rate: float,
) -> None:
    cards = legal(layout, at)
    options, sign = count(cards), sign_for(at.turn, layout.maker)
    for number in range(options):
        card = nth(cards, number)
        shown, after = card_net.voids_after(voids, at, card), play(layout, at, card)
        errors[number] = -sign * play_out(networks, styles, layout, after, public, shown, 0)
    card_net.value_cards(networks, layout, at, public, voids)
    # Only the differences between cards are learned, which leaves out the luck of the deal.
    mean = 0.0
    for number in range(options):
        errors[number] += networks.outputs[number]
        mean += errors[number] / options
    for number in range(options):
        card_net.describe_card(networks.inputs, layout, at, public, voids, nth(cards, number))
        card_net.add_situation(networks.cards, networks.inputs, networks.hidden, networks.hidden)
        card_net.add_card(networks.cards, networks.inputs, networks.hidden, networks.hidden)
        networks.outputs[0] = rate * (errors[number] - mean)
        nets.gradient_step(networks, networks.cards, card_net.SLOTS, 1, card_net.WIDTH)


@entry
def learn_cards(
    networks: Networks,
    rules: KernelRules,
    lineup: Lineup,
    seed: int,
    deals: int,
    rate: float,
    pack: Ints,
    hands: Ints,
    errors: Floats,
) -> None:
    for number in range(deals):
        dealt = random_from(seed + number)
        start = before_call(number % 4, shuffle(rules.deck, dealt, pack, hands), 0)
        contract = bid_on(networks, rules, lineup, start, hands, dealt)
        if contract.maker == NOBODY:
            continue
        pick_up(lineup, contract, hands)
        if contract.out and rules.defend_alone:
            contract = offer_defence(networks, rules, lineup, contract, hands, 1)
        first = leader(rules, contract)
        layout, at = begin(hands, contract.trump, contract.maker, contract.out, first)
        public, voids = card_net.public_info(rules, contract, at.live), 0
        while not is_settled(at):
            style, dealt = of_seat(lineup.styles, at.turn), random_from(dealt)
            if style == LEARNED and count(legal(layout, at)) > 1:
                _learn_card(networks, lineup.styles, layout, at, public, voids, errors, rate)
            card = card_in_style(networks, style, layout, at, public, voids, dealt)
            if random_below(random_from(dealt + 1), _EXPLORE_ONE_IN) == 0:
                card = random_member(dealt, legal(layout, at))
            voids, at = card_net.voids_after(voids, at, card), play(layout, at, card)


@inner
def _for_seat(points: int, contract: Contract, seat: int) -> int:
    return points * sign_for(seat, contract.maker)


@outlined
def _learn_odds(networks: Networks, passed: int, called: int, alone: int, rate: float) -> None:
    """`inputs` is filled. The points of a choice that was not open are UNTRIED."""
    bid_net.predict(networks)
    for number in range(bid_net.OUTPUTS):
        points = (passed, called, alone)[number // bid_net.OUTCOME_COUNT]
        happened = int(bid_net.POINTS[number % bid_net.OUTCOME_COUNT] == points)
        networks.outputs[number] = (
            0 if points == _UNTRIED else rate * (networks.outputs[number] - happened)
        )
    nets.gradient_step(networks, networks.bids, bid_net.SLOTS, bid_net.OUTPUTS, bid_net.WIDTH)


@outlined
def _learn_bid(
    networks: Networks,
    rules: KernelRules,
    lineup: Lineup,
    now: Contract,
    hands: Ints,
    seed: int,
    rate: float,
) -> None:
    dealer, upcard, passes = now.dealer, now.upcard, now.passes
    seat, passed = bidder(dealer, passes), _UNTRIED
    if not is_stuck(rules, passes):
        later = bid_on(
            networks, rules, lineup, before_call(dealer, upcard, passes + 1), hands, seed
        )
        passed = _for_seat(finish_hand(networks, rules, lineup, later, hands, seed), later, seat)
    suits = open_suits(rules, upcard, hands[seat], passes)
    for suit in range(5):
        if has(suits, suit):
            together = after_call(dealer, upcard, passes, call(suit, 0))
            called = finish_hand(networks, rules, lineup, together, hands, seed)
            lone = after_call(dealer, upcard, passes, call(suit, 1))
            alone = finish_hand(networks, rules, lineup, lone, hands, seed)
            bid_net.describe(
                networks.inputs, rules, now, seat, hands[seat], suit, lineup.caution_levels
            )
            _learn_odds(networks, passed, called, alone, rate)


@outlined
def _learn_defence(
    networks: Networks,
    rules: KernelRules,
    lineup: Lineup,
    contract: Contract,
    hands: Ints,
    seed: int,
    rate: float,
) -> None:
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
        _learn_odds(networks, passed, alone, _UNTRIED, rate)


@entry
def learn_bids(
    networks: Networks,
    rules: KernelRules,
    lineup: Lineup,
    seed: int,
    deals: int,
    rate: float,
    pack: Ints,
    hands: Ints,
) -> None:
    for number in range(deals):
        dealt = random_from(seed + number)
        dealer, upcard = number % 4, shuffle(rules.deck, dealt, pack, hands)
        for passes in range(0 if is_blind(upcard) else LAST_TURN + 1):
            now, seat = before_call(dealer, upcard, passes), bidder(dealer, passes)
            if of_seat(lineup.bidders, seat) == NETWORK:
                _learn_bid(networks, rules, lineup, now, hands, dealt, rate)
            bid = bid_of(networks, rules, lineup, now, hands[seat], random_from(dealt + passes))
            # Passing a good hand now and then shows the network what the later seats are worth.
            if bid != PASS and (
                passes > DEALERS_TURN or random_below(random_from(dealt - passes), _EXPLORE_ONE_IN)
            ):
                contract = after_call(dealer, upcard, passes, bid)
                if contract.out and rules.defend_alone:
                    _learn_defence(networks, rules, lineup, contract, hands, dealt, rate)
                break
