"""The learned bidder. For a hand and a suit, it gives the odds of each way the deal may end after
a pass, a call and a lone call. What those are worth at the score is for its caller to say."""

from math import exp

import numpy as np

from bots.kernel import heuristic, nets, vectors
from bots.kernel.auction import DEALERS_TURN, DEFEND, NOBODY, PASS, Contract, KernelRules, call
from bots.kernel.bits import bit, count, has
from bots.kernel.cards import (
    ACE,
    ACES,
    ALL_SUITS,
    JACK,
    JOKER,
    KINGS,
    LEFT_BOWER,
    NO_TRUMP,
    QUEEN,
    SEVEN_TO_ACE,
    SEVEN_TO_TEN,
    above,
    arrange,
    arrange_card,
    next_suit,
    rank_of,
    ranks_in,
    suit_of,
    trump_lane,
)
from bots.kernel.counting import best_suit, hand_points
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.nets import Networks
from bots.kernel.position import Ints
from bots.kernel.seats import of_seat, seat_after, steps_from
from bots.odds import OUTCOMES

SLOTS = 25
WIDTH = 128
OUTCOME_COUNT = len(OUTCOMES)
OUTPUTS = 3 * OUTCOME_COUNT
POINTS = np.array(OUTCOMES, np.int64)
# How cautious a seat seems, from 0 (wild) to 4 (timid), in 4 bits for each.
AVERAGE_CAUTION = 0x2222

_add_inputs = vectors.row_adder(WIDTH, nets.CHOICES, range(SLOTS))
_output = vectors.output_reader(WIDTH, SLOTS * nets.CHOICES)


@inner
def _side_suit(hand: int, suit: int, kind: int) -> int:
    """One input: the kind of suit, which of jack to ace are held, and how many lower cards."""
    lane = ranks_in(hand, suit)
    return kind * 64 + ((lane & SEVEN_TO_ACE) >> JACK) * 4 + min(count(lane & SEVEN_TO_TEN), 3)


@inner
def _prospects(printed: int, trump: int) -> int:
    """Below 24: how many trumps the hand would have in this suit, and which bowers."""
    trumps = ranks_in(arrange(printed, trump), trump)
    return count(trumps) * 4 + ((trumps >> LEFT_BOWER) & 0b11)


@outlined
def describe(
    inputs: Ints,
    rules: KernelRules,
    so_far: Contract,
    seat: int,
    printed: int,
    trump: int,
    caution_levels: int,
) -> None:
    """Fill `inputs`. Each one packs a few small features into a number below CHOICES.

    Suits are named by how they stand to trumps and to the turned card. The shipped weights were
    trained on exactly these numbers, so any change here needs `euchre train`.
    """
    upcard, passes = so_far.upcard, so_far.passes
    defending, plain, turned = so_far.maker != NOBODY, int(trump == NO_TRUMP), suit_of(upcard)
    stage = 8 + steps_from(so_far.maker, seat) // 2 if defending else passes
    group = 4 if defending else 3 if passes > DEALERS_TURN else (0, 1, 0, 2)[passes]
    _, other = best_suit(ALL_SUITS & ~(bit(turned) | bit(trump)), upcard, printed, 4, False)
    in_next = hand_points(printed, next_suit(turned))
    dealt = printed
    if stage == DEALERS_TURN:
        printed |= bit(upcard)
        printed ^= bit(heuristic.bury(printed, trump))
    hand, points = arrange(printed, trump), hand_points(printed, trump)
    trumps = 0 if plain else ranks_in(hand, trump)
    side, length = hand & ~trump_lane(trump), count(trumps)
    aces, size = count(side & ACES), count(rules.deck)
    deck, benny = (size - 24) // 4, size % 2

    voids, slot = 0, 5
    inputs[4] = inputs[7] = 0
    for suit in range(4):
        if suit != trump:
            voids += int(not ranks_in(side, suit))
            pattern = _side_suit(side, suit, 2 * plain + int(suit == turned))
            if suit == next_suit(trump) or (plain and suit == 0):
                inputs[4] = pattern
            else:
                inputs[slot] = pattern
                slot += 1
    inputs[5], inputs[6] = max(inputs[5], inputs[6]), min(inputs[5], inputs[6])

    inputs[0] = stage * 16 + steps_from(so_far.dealer, seat) * 4 + int(passes > 3) * 2 + plain
    inputs[1] = (trumps >> QUEEN) * 4 + min(count(trumps & SEVEN_TO_TEN), 3)
    inputs[2] = stage * 24 + min(points // 2, 23)
    inputs[3] = stage * 24 + length * 4 + ((trumps >> LEFT_BOWER) & 0b11)
    inputs[8] = ((min(aces, 3) * 4 + min(voids, 3)) * 6 + length) * 2 + int(passes > 3)
    inputs[9] = (
        stage * 18
        + (8 if upcard == JOKER else rank_of(upcard)) * 2
        + int(trump == next_suit(turned))
    )
    inputs[10] = stage * 24 + min(other // 2, 23)
    inputs[11] = stage * 24 + min(in_next // 2, 23)
    inputs[12] = ((deck * 2 + benny) * 6 + length) * 4 + count(trumps >> LEFT_BOWER)
    inputs[13] = stage * 16 + rules.stick_the_dealer + 2 * rules.canadian_loner
    inputs[13] += 4 * rules.loner_leads + 8 * rules.defend_alone
    inputs[14] = group * 8 + rules.no_trump + 2 * rules.must_hold_trump + 4 * benny
    for step in range(1, 4):
        inputs[14 + step] = stage * 5 + of_seat(caution_levels, seat_after(seat, step))
    inputs[18] = group * 51 + min(points, 50)
    inputs[19] = ((deck * 2 + plain) * 5 + aces) * 5 + count(side & KINGS)
    inputs[20] = stage * 24 + min(aces, 3) * 6 + min(voids, 2) * 2 + ((trumps >> ACE) & 1)
    inputs[21] = stage * 24 + _prospects(dealt, next_suit(turned))
    one, another = _prospects(dealt, turned ^ 1), _prospects(dealt, turned ^ 2)
    inputs[22] = stage * 24 + max(one, another)
    # How the hand's trumps stand to the turned card.
    over = count(hand & above(arrange_card(upcard, trump)))
    inputs[23] = stage * 24 + length * 4 + min(over, 3)
    losers = count(side & ~ACES & ~(KINGS & ((side & ACES) >> 1)))
    inputs[24] = group * 36 + length * 6 + losers


@outlined
def predict(networks: Networks) -> None:
    """From `inputs`, fill `outputs` with three sets of odds."""
    outputs = networks.outputs
    _add_inputs(networks.bids, networks.inputs, networks.bid_sums, networks.bid_sums)
    for first in range(0, OUTPUTS, OUTCOME_COUNT):
        total = 0.0
        for number in range(first, first + OUTCOME_COUNT):
            logit = _output(networks.bids, number, networks.bid_sums)
            outputs[number] = exp(max(min(logit, 20.0), -20.0))
            total += outputs[number]
        for number in range(first, first + OUTCOME_COUNT):
            outputs[number] /= total


@outlined
def predict_bids(
    networks: Networks,
    rules: KernelRules,
    so_far: Contract,
    seat: int,
    hand: int,
    suits: int,
    caution_levels: int,
) -> None:
    """Fill `odds` for a pass, and for each call in these suits or for defending alone."""
    for outcome in range(OUTCOME_COUNT):
        networks.odds[PASS, outcome] = 0
    for trump in range(5):
        if has(suits, trump):
            describe(networks.inputs, rules, so_far, seat, hand, trump, caution_levels)
            predict(networks)
            bid = call(trump, 0) if so_far.maker == NOBODY else DEFEND
            for outcome in range(OUTCOME_COUNT):
                networks.odds[PASS, outcome] += networks.outputs[outcome] / count(suits)
                networks.odds[bid, outcome] = networks.outputs[OUTCOME_COUNT + outcome]
                networks.odds[bid + 1, outcome] = networks.outputs[2 * OUTCOME_COUNT + outcome]


@entry
def predict_hands(
    networks: Networks,
    rules: KernelRules,
    so_far: Contract,
    seat: int,
    hands: Ints,
    suits: int,
    caution_levels: int,
    odds: nets.Float32s,
) -> None:
    """Fill `odds[hand, bid, outcome]`."""
    for row in range(len(hands)):
        predict_bids(networks, rules, so_far, seat, hands[row], suits, caution_levels)
        for bid in range(odds.shape[1]):
            for outcome in range(OUTCOME_COUNT):
                odds[row, bid, outcome] = networks.odds[bid, outcome]
