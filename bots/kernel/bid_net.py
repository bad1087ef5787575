"""The learned bidder. For a hand and a suit, it gives the odds of each way the deal may end after
a pass, a call and a lone call. What those are worth at the score is for its caller to say."""

from math import exp

import numpy as np

from bots.kernel import nets, thumb, vectors
from bots.kernel.auction import DEALERS_TURN, DEFEND, NOBODY, PASS, Contract, House, call
from bots.kernel.bits import count
from bots.kernel.cards import ACES, JACK, JOKER, LANE, LEFT_BOWER, NO_TRUMP, arrange, trump_lane
from bots.kernel.counting import best_suit, hand_points
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.nets import Brain
from bots.kernel.position import Ints
from bots.odds import OUTCOMES

SLOTS = 20
WIDTH = 128
ENDS = len(OUTCOMES)
OUTPUTS = 3 * ENDS
POINTS = np.array(OUTCOMES, np.int64)
# How cautious a seat seems, from 0 (wild) to 4 (timid), in 4 bits for each.
EVEN_MOODS = 0x2222

_add_inputs = vectors.row_adder(WIDTH, nets.CHOICES, range(SLOTS))
_output = vectors.output_reader(WIDTH, SLOTS * nets.CHOICES)


@inner
def _side_suit(hand: int, suit: int, kind: int) -> int:
    lane = hand >> 16 * suit
    return kind * 64 + (lane >> JACK & 15) * 4 + min(count(lane & 15), 3)


@outlined
def describe(
    inputs: Ints, house: House, so_far: Contract, seat: int, printed: int, trump: int, moods: int
) -> None:
    """Suits are named by how they stand to trumps and to the turned card."""
    upcard, passes = so_far.upcard, so_far.passes
    defending, plain, turned = so_far.maker != NOBODY, int(trump == NO_TRUMP), upcard >> 4
    stage = 8 + ((seat - so_far.maker) >> 1 & 1) if defending else passes
    group = 4 if defending else 3 if passes > DEALERS_TURN else (0, 1, 0, 2)[passes]
    _, other = best_suit(15 & ~(1 << turned | 1 << trump), upcard, printed, 4, False)
    in_next = hand_points(printed, 3 - turned)
    if stage == DEALERS_TURN:
        printed |= 1 << upcard
        printed ^= 1 << thumb.bury(printed, trump)
    hand, points = arrange(printed, trump), hand_points(printed, trump)
    trumps = 0 if plain else hand >> 16 * trump & LANE
    side, length = hand & ~trump_lane(trump), count(trumps)
    aces, size = count(side & ACES), count(house.deck)
    deck, benny = (size - 24) >> 2, size & 1

    voids, slot = 0, 5
    inputs[4] = inputs[7] = 0
    for suit in range(4):
        if suit != trump:
            voids += int(not side >> 16 * suit & LANE)
            pattern = _side_suit(side, suit, 2 * plain + int(suit == turned))
            if suit == 3 - trump or (plain and suit == 0):
                inputs[4] = pattern
            else:
                inputs[slot] = pattern
                slot += 1
    inputs[5], inputs[6] = max(inputs[5], inputs[6]), min(inputs[5], inputs[6])

    inputs[0] = stage * 16 + ((seat - so_far.dealer) & 3) * 4 + int(passes > 3) * 2 + plain
    inputs[1] = (trumps >> 5) * 4 + min(count(trumps & 15), 3)
    inputs[2] = stage * 24 + min(points >> 1, 23)
    inputs[3] = stage * 24 + length * 4 + (trumps >> LEFT_BOWER & 3)
    inputs[8] = ((min(aces, 3) * 4 + min(voids, 3)) * 6 + length) * 2 + int(passes > 3)
    inputs[9] = stage * 18 + (8 if upcard == JOKER else upcard & 7) * 2 + int(trump == 3 - turned)
    inputs[10] = stage * 24 + min(other >> 1, 23)
    inputs[11] = stage * 24 + min(in_next >> 1, 23)
    inputs[12] = ((deck * 2 + benny) * 6 + length) * 4 + count(trumps >> LEFT_BOWER)
    inputs[13] = stage * 16 + house.stick_the_dealer + 2 * house.canadian_loner
    inputs[13] += 4 * house.loner_leads + 8 * house.defend_alone
    inputs[14] = group * 8 + house.no_trump + 2 * house.must_hold_trump + 4 * benny
    for step in range(1, 4):
        inputs[14 + step] = stage * 5 + (moods >> 4 * ((seat + step) & 3) & 7)
    inputs[18] = group * 51 + min(points, 50)
    inputs[19] = ((deck * 2 + plain) * 5 + aces) * 5 + count(side & ACES >> 1)


@outlined
def predict(brain: Brain) -> None:
    """From `inputs`, fill `outputs` with three sets of odds."""
    outputs = brain.outputs
    _add_inputs(brain.bids, brain.inputs, brain.hidden, brain.hidden)
    for first in range(0, OUTPUTS, ENDS):
        total = 0.0
        for number in range(first, first + ENDS):
            logit = _output(brain.bids, number, brain.hidden)
            outputs[number] = exp(max(min(logit, 20.0), -20.0))
            total += outputs[number]
        for number in range(first, first + ENDS):
            outputs[number] /= total


@outlined
def foresee(
    brain: Brain, house: House, so_far: Contract, seat: int, hand: int, suits: int, moods: int
) -> None:
    """Fill `odds` for a pass, and for each call in these suits or for defending alone."""
    for end in range(ENDS):
        brain.odds[PASS, end] = 0
    for trump in range(5):
        if suits >> trump & 1:
            describe(brain.inputs, house, so_far, seat, hand, trump, moods)
            predict(brain)
            bid = call(trump, 0) if so_far.maker == NOBODY else DEFEND
            for end in range(ENDS):
                brain.odds[PASS, end] += brain.outputs[end] / count(suits)
                brain.odds[bid, end] = brain.outputs[ENDS + end]
                brain.odds[bid + 1, end] = brain.outputs[2 * ENDS + end]


@entry
def foresee_hands(
    brain: Brain,
    house: House,
    so_far: Contract,
    seat: int,
    hands: Ints,
    suits: int,
    moods: int,
    odds: nets.Singles,
) -> None:
    """Fill `odds[hand, bid, outcome]`."""
    for row in range(len(hands)):
        foresee(brain, house, so_far, seat, hands[row], suits, moods)
        for bid in range(odds.shape[1]):
            for end in range(ENDS):
                odds[row, bid, end] = brain.odds[bid, end]
