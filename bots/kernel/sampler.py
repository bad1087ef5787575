"""Guesses at the hidden cards, each weighted by how well it explains what the others did.

A sampled deal is the four hands as they were at the opening lead, and then two places more.
"""

from typing import NamedTuple

from bots.kernel import textbook, thumb
from bots.kernel.auction import NOBODY, Contract, House, is_blind, leader
from bots.kernel.bits import count, lowest
from bots.kernel.card_net import lore_of, voids_after
from bots.kernel.cards import arrange, trump_lane
from bots.kernel.counting import Floats, chance_of_bids
from bots.kernel.dice import pick, roll
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.nets import Brain
from bots.kernel.position import Ints, Layout, Position, begin, play
from bots.kernel.styles import EVERY_SEAT, LEARNED, STYLES, chance_of_card, of_seat

BURIED, SWAPPED = 4, 5
PLACES = 6

# The weight of an unusual discard, where the usual one has 1.
_ODD_DISCARD = 0.1
_BURIED_TRUMP = 0.005


class Facts(NamedTuple):
    """One seat's knowledge of a hand, apart from where the cards may lie."""

    house: House
    contract: Contract
    seat: int
    loners: int
    """The seats that have something to gain by going alone."""


@inner
def opening(facts: Facts, deal: Ints) -> tuple[Layout, Position]:
    contract = facts.contract
    return begin(deal, contract.trump, contract.maker, contract.out, leader(facts.house, contract))


@inner
def _chance_of_discard(contract: Contract, deal: Ints) -> float:
    six, trump = deal[contract.dealer] | deal[BURIED], contract.trump
    if deal[BURIED] & (1 << thumb.bury(six, trump) | 1 << textbook.bury(six, trump)):
        return 1.0
    return _BURIED_TRUMP if arrange(deal[BURIED], trump) & trump_lane(trump) else _ODD_DISCARD


@inner
def _chance_of_auction(facts: Facts, temper: Floats, seat: int, deal: Ints) -> float:
    contract, dealt = facts.contract, deal[seat]
    if is_blind(contract.upcard):
        return 1.0
    if seat == contract.dealer and contract.picked_up:
        dealt = (dealt | deal[BURIED]) ^ 1 << contract.upcard
    return chance_of_bids(facts.house, contract, temper, seat, dealt, facts.loners)


@outlined
def chance_of_plays(
    brain: Brain, facts: Facts, styles: int, seats: int, deal: Ints, plays: Ints
) -> float:
    """How likely these seats were to play as they did."""
    layout, at = opening(facts, deal)
    lore, voids, chance = lore_of(facts.house, facts.contract, at.live), 0, 1.0
    for index in range(len(plays)):
        card = lowest(arrange(1 << plays[index], facts.contract.trump))
        if seats >> at.turn & 1:
            chance *= chance_of_card(brain, of_seat(styles, at.turn), layout, at, lore, voids, card)
        voids, at = voids_after(voids, at, card), play(layout, at, card)
    return chance


@inner
def learned_others(facts: Facts, styles: int) -> int:
    seats = 0
    for seat in range(4):
        seats |= int(seat != facts.seat and of_seat(styles, seat) == LEARNED) << seat
    return seats


@outlined
def draw_deal(known: Ints, gaps: Ints, seed: int, deal: Ints) -> float:
    """One deal, with the weight that makes all that fit equally likely. It is 0 at a dead end.

    `known` is the cards known to be in each place. A row of `gaps` is one card that is not: its
    place, and the cards that it could be.
    """
    for place in range(PLACES):
        deal[place] = known[place]
    weight, drawn = 1.0, 0
    for gap in range(len(gaps)):
        options = gaps[gap, 1] & ~drawn
        if not options:
            return 0.0
        weight *= count(options)
        card = 1 << pick(roll(seed + gap), options)
        drawn |= card
        deal[gaps[gap, 0]] |= card
    return weight


@entry
def draw_deals(
    brain: Brain,
    facts: Facts,
    tempers: Floats,
    styles: int,
    known: Ints,
    gaps: Ints,
    plays: Ints,
    seed: int,
    deals: Ints,
    weights: Floats,
) -> None:
    """Fill `deals` and `weights`. The network's view of the play is dear, and is left for later."""
    contract = facts.contract
    by_rule = 15 & ~learned_others(facts, styles) & ~(1 << facts.seat)
    for row in range(len(deals)):
        deal = deals[row]
        weight = draw_deal(known, gaps, seed + 32 * row, deal)
        if weight:
            for seat in range(4):
                if seat != facts.seat:
                    weight *= _chance_of_auction(facts, tempers[seat], seat, deal)
            if contract.picked_up and contract.dealer != facts.seat:
                weight *= _chance_of_discard(contract, deal)
            if len(plays) and by_rule:
                weight *= chance_of_plays(brain, facts, styles, by_rule, deal, plays)
        weights[row] = weight


@entry
def study(
    brain: Brain, facts: Facts, tempers: Floats, deal: Ints, plays: Ints, chances: Floats
) -> None:
    """For a scored hand, fill each seat's chance of it under each style, and then each temper."""
    for seat in range(4):
        for style in range(STYLES):
            chances[seat, style] = 1.0
            if facts.contract.maker != NOBODY:
                styles = style * EVERY_SEAT
                chances[seat, style] = chance_of_plays(brain, facts, styles, 1 << seat, deal, plays)
        for row in range(len(tempers)):
            chances[seat, STYLES + row] = _chance_of_auction(facts, tempers[row], seat, deal)
