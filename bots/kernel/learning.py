"""Self-play. At each decision every choice is played out on the true deal, and the network, which
saw only its own seat's cards, is moved toward what came of each."""

from bots.kernel import bid_net, card_net, nets
from bots.kernel.auction import (
    DEALERS_TURN,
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
    leader,
    open_suits,
)
from bots.kernel.bidders import NETWORK, Crowd, before_call, bid_of, bid_on, offer_defence, pick_up
from bots.kernel.bits import count
from bots.kernel.cards import nth
from bots.kernel.counting import Floats
from bots.kernel.dice import below, pick, roll
from bots.kernel.games import finish_hand, play_contract, shuffle
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.nets import Brain
from bots.kernel.position import TRICKS, Ints, Layout, Position, begin, legal, play
from bots.kernel.styles import LEARNED, card_in_style, of_seat, play_out

# One card in so many is played at random, so that the network also meets positions gone wrong.
_WANDER = 25
_UNTRIED = 99


@outlined
def _learn_card(
    brain: Brain,
    styles: int,
    layout: Layout,
    at: Position,
    lore: card_net.Lore,
    voids: int,
    errors: Floats,
    rate: float,
) -> None:
    cards = legal(layout, at)
    options, sign = count(cards), -1 if (layout.maker ^ at.turn) & 1 else 1
    for number in range(options):
        card = nth(cards, number)
        shown, after = card_net.voids_after(voids, at, card), play(layout, at, card)
        errors[number] = -sign * play_out(brain, styles, layout, after, lore, shown, 0)
    card_net.value_cards(brain, layout, at, lore, voids)
    # Only the differences between cards are learned, which leaves out the luck of the deal.
    mean = 0.0
    for number in range(options):
        errors[number] += brain.outputs[number]
        mean += errors[number] / options
    for number in range(options):
        card_net.describe_card(brain.inputs, layout, at, lore, voids, nth(cards, number))
        card_net.add_situation(brain.cards, brain.inputs, brain.hidden, brain.hidden)
        card_net.add_card(brain.cards, brain.inputs, brain.hidden, brain.hidden)
        brain.outputs[0] = rate * (errors[number] - mean)
        nets.descend(brain, brain.cards, card_net.SLOTS, 1, card_net.WIDTH)


@entry
def learn_cards(
    brain: Brain,
    house: House,
    crowd: Crowd,
    seed: int,
    deals: int,
    rate: float,
    pack: Ints,
    hands: Ints,
    errors: Floats,
) -> None:
    for number in range(deals):
        dealt = roll(seed + number)
        start = before_call(number & 3, shuffle(house.deck, dealt, pack, hands), 0)
        contract = bid_on(brain, house, crowd, start, hands, dealt)
        if contract.maker == NOBODY:
            continue
        pick_up(crowd, contract, hands)
        if contract.out and house.defend_alone:
            contract = offer_defence(brain, house, crowd, contract, hands, 1)
        first = leader(house, contract)
        layout, at = begin(hands, contract.trump, contract.maker, contract.out, first)
        lore, voids = card_net.lore_of(house, contract, at.live), 0
        while at.taken < TRICKS and at.lost < 3 and not (at.taken >= 3 and at.lost):
            style, dealt = of_seat(crowd.styles, at.turn), roll(dealt)
            if style == LEARNED and count(legal(layout, at)) > 1:
                _learn_card(brain, crowd.styles, layout, at, lore, voids, errors, rate)
            card = card_in_style(brain, style, layout, at, lore, voids, dealt)
            if below(roll(dealt + 1), _WANDER) == 0:
                card = pick(dealt, legal(layout, at))
            voids, at = card_net.voids_after(voids, at, card), play(layout, at, card)


@inner
def _for_seat(points: int, contract: Contract, seat: int) -> int:
    return -points if (contract.maker ^ seat) & 1 else points


@outlined
def _learn_odds(brain: Brain, passed: int, called: int, alone: int, rate: float) -> None:
    """`inputs` is filled. The points of a choice that was not open are UNTRIED."""
    bid_net.predict(brain)
    for number in range(bid_net.OUTPUTS):
        points = (passed, called, alone)[number // bid_net.ENDS]
        happened = int(bid_net.POINTS[number % bid_net.ENDS] == points)
        brain.outputs[number] = (
            0 if points == _UNTRIED else rate * (brain.outputs[number] - happened)
        )
    nets.descend(brain, brain.bids, bid_net.SLOTS, bid_net.OUTPUTS, bid_net.WIDTH)


@outlined
def _learn_bid(
    brain: Brain, house: House, crowd: Crowd, now: Contract, hands: Ints, seed: int, rate: float
) -> None:
    dealer, upcard, passes = now.dealer, now.upcard, now.passes
    seat, passed = bidder(dealer, passes), _UNTRIED
    if not is_stuck(house, passes):
        later = bid_on(brain, house, crowd, before_call(dealer, upcard, passes + 1), hands, seed)
        passed = _for_seat(finish_hand(brain, house, crowd, later, hands, seed), later, seat)
    suits = open_suits(house, upcard, hands[seat], passes)
    for suit in range(5):
        if suits >> suit & 1:
            together = after_call(dealer, upcard, passes, call(suit, 0))
            called = finish_hand(brain, house, crowd, together, hands, seed)
            lone = after_call(dealer, upcard, passes, call(suit, 1))
            alone = finish_hand(brain, house, crowd, lone, hands, seed)
            bid_net.describe(brain.inputs, house, now, seat, hands[seat], suit, crowd.moods)
            _learn_odds(brain, passed, called, alone, rate)


@outlined
def _learn_defence(
    brain: Brain,
    house: House,
    crowd: Crowd,
    contract: Contract,
    hands: Ints,
    seed: int,
    rate: float,
) -> None:
    pick_up(crowd, contract, hands)
    for step in range(1, 4, 2):
        seat = (contract.maker + step) & 3
        later = offer_defence(brain, house, crowd, contract, hands, step + 2)
        passed = -play_contract(brain, house, crowd, later, hands, seed)
        alone = -play_contract(brain, house, crowd, after_defending(contract, seat), hands, seed)
        hand = hands[seat]
        bid_net.describe(brain.inputs, house, contract, seat, hand, contract.trump, crowd.moods)
        _learn_odds(brain, passed, alone, _UNTRIED, rate)


@entry
def learn_bids(
    brain: Brain,
    house: House,
    crowd: Crowd,
    seed: int,
    deals: int,
    rate: float,
    pack: Ints,
    hands: Ints,
) -> None:
    for number in range(deals):
        dealt = roll(seed + number)
        dealer, upcard = number & 3, shuffle(house.deck, dealt, pack, hands)
        for passes in range(0 if is_blind(upcard) else LAST_TURN + 1):
            now, seat = before_call(dealer, upcard, passes), bidder(dealer, passes)
            if of_seat(crowd.bidders, seat) == NETWORK:
                _learn_bid(brain, house, crowd, now, hands, dealt, rate)
            bid = bid_of(brain, house, crowd, now, hands[seat], roll(dealt + passes))
            # Passing a good hand now and then shows the network what the later seats are worth.
            if bid != PASS and (passes > DEALERS_TURN or below(roll(dealt - passes), _WANDER)):
                contract = after_call(dealer, upcard, passes, bid)
                if contract.out and house.defend_alone:
                    _learn_defence(brain, house, crowd, contract, hands, dealt, rate)
                break
