"""Guesses at the hidden cards, each weighted by how well it explains what the others did."""

import numpy as np
from numpy.typing import NDArray

from bots.kernel.bidding import chance_of_bids
from bots.kernel.bits import count, lowest
from bots.kernel.cards import arrange, trump_lane
from bots.kernel.facts import BURIED, PLACES, Facts, Habits
from bots.kernel.jit import entry, inner
from bots.kernel.position import Ints, begin, legal, play
from bots.kernel.rollout import bury, usual_card

# The weight of an unusual choice, where the usual one has 1.
_ODD_CARD = 0.25
_ODD_DISCARD = 0.1
_BURIED_TRUMP = 0.005


@inner
def idle_cards(facts: Facts, live: int, trump: int, picked_up: int) -> int:
    """The arranged cards that are out of play, though a seat can't tell."""
    turned_down = 0 if picked_up else 1 << facts.upcard
    return arrange(facts.deck ^ turned_down, trump) & ~live


@inner
def _chance_of_discard(facts: Facts, deal: Ints) -> float:
    if deal[BURIED] == 1 << bury(deal[facts.dealer] | deal[BURIED], facts.trump):
        return 1.0
    is_trump = arrange(deal[BURIED], facts.trump) & trump_lane(facts.trump)
    return _BURIED_TRUMP if is_trump else _ODD_DISCARD


@inner
def _chance_of_plays(facts: Facts, deal: Ints, plays: Ints) -> float:
    layout, at = begin(deal, facts.trump, facts.maker, facts.out, facts.leader)
    idle = idle_cards(facts, at.live, facts.trump, facts.picked_up)
    chance = 1.0
    for index in range(len(plays)):
        card = lowest(arrange(1 << plays[index], facts.trump))
        if at.turn != facts.seat:
            chance /= 1 + _ODD_CARD * (count(legal(layout, at)) - 1)
            if card != usual_card(layout, at, idle):
                chance *= _ODD_CARD
        at = play(layout, at, card)
    return chance


@entry
def draw_deals(
    facts: Facts,
    habits: Habits,
    known: Ints,
    gaps: Ints,
    plays: Ints,
    dice: NDArray[np.uint16],
    deals: Ints,
    weights: NDArray[np.float64],
) -> None:
    """Fill `deals` and `weights`. A draw that runs out of cards that fit has weight 0.

    `known` is the cards known to be in each place. A row of `gaps` is one card that is not: its
    place, and the cards that it could be. `dice` has a random number for each deal and gap.
    """
    for row in range(len(deals)):
        deal = deals[row]
        for place in range(PLACES):
            deal[place] = known[place]
        weight = 1.0
        drawn = 0
        for gap in range(len(gaps)):
            options = gaps[gap, 1] & ~drawn
            # Weighting by the number of options makes every deal that fits equally likely.
            weight *= count(options)
            for _ in range(np.int64(dice[row, gap]) * count(options) >> 16):
                options &= options - 1
            drawn |= options & -options
            deal[gaps[gap, 0]] |= options & -options
        if weight:
            for seat in range(4):
                if seat != facts.seat:
                    dealt = deal[seat]
                    if seat == facts.dealer and facts.picked_up:
                        dealt = (dealt | deal[BURIED]) ^ 1 << facts.upcard
                        weight *= _chance_of_discard(facts, deal)
                    weight *= chance_of_bids(facts, habits, seat, dealt)
            if len(plays):
                weight *= _chance_of_plays(facts, deal, plays)
        weights[row] = weight
