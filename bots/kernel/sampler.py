"""Guesses at the hidden cards, each weighted by how well it explains what the others did.

A sampled deal is the four hands as they were at the opening lead, and then two places more.
"""

from typing import NamedTuple

from bots.kernel import heuristic, textbook
from bots.kernel.auction import NOBODY, Contract, KernelRules, is_blind, leader
from bots.kernel.bits import bit, count, has
from bots.kernel.card_net import public_info, voids_after
from bots.kernel.cards import arrange, arrange_card, trump_lane
from bots.kernel.counting import Floats, chance_of_bids
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.nets import Networks
from bots.kernel.position import Ints, Layout, Position, begin, play
from bots.kernel.rng import random_from, random_member
from bots.kernel.seats import ALL_SEATS, EVERY_SEAT, of_seat
from bots.kernel.styles import LEARNED, STYLES, chance_of_card

BURIED, SWAPPED = 4, 5
PLACES = 6

# The weight of an unusual discard, where the usual one has 1.
_ODD_DISCARD = 0.1
_BURIED_TRUMP = 0.005


class Facts(NamedTuple):
    """One seat's knowledge of a hand, apart from where the cards may lie."""

    rules: KernelRules
    contract: Contract
    seat: int
    loners: int
    """The seats that have something to gain by going alone."""


@inner
def opening(facts: Facts, deal: Ints) -> tuple[Layout, Position]:
    contract = facts.contract
    return begin(deal, contract.trump, contract.maker, contract.out, leader(facts.rules, contract))


@inner
def _chance_of_discard(contract: Contract, deal: Ints) -> float:
    six, trump = deal[contract.dealer] | deal[BURIED], contract.trump
    if deal[BURIED] & (bit(heuristic.bury(six, trump)) | bit(textbook.bury(six, trump))):
        return 1.0
    return _BURIED_TRUMP if arrange(deal[BURIED], trump) & trump_lane(trump) else _ODD_DISCARD


@inner
def _chance_of_auction(facts: Facts, bid_profile: Floats, seat: int, deal: Ints) -> float:
    contract, dealt = facts.contract, deal[seat]
    if is_blind(contract.upcard):
        return 1.0
    if seat == contract.dealer and contract.picked_up:
        dealt = (dealt | deal[BURIED]) ^ bit(contract.upcard)
    return chance_of_bids(facts.rules, contract, bid_profile, seat, dealt, facts.loners)


@outlined
def chance_of_plays(
    networks: Networks, facts: Facts, styles: int, seats: int, deal: Ints, plays: Ints
) -> float:
    """How likely these seats were to play as they did."""
    layout, at = opening(facts, deal)
    public, voids, chance = public_info(facts.rules, facts.contract, at.live), 0, 1.0
    for index in range(len(plays)):
        card = arrange_card(plays[index], facts.contract.trump)
        if has(seats, at.turn):
            chance *= chance_of_card(
                networks, of_seat(styles, at.turn), layout, at, public, voids, card
            )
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
        card = bit(random_member(random_from(seed + gap), options))
        drawn |= card
        deal[gaps[gap, 0]] |= card
    return weight


@entry
def draw_deals(
    networks: Networks,
    facts: Facts,
    bid_profiles: Floats,
    styles: int,
    known: Ints,
    gaps: Ints,
    plays: Ints,
    seed: int,
    deals: Ints,
    weights: Floats,
) -> None:
    """Fill `deals` and `weights`. Weighing plays by the network is slow: `try_cards` does that."""
    contract = facts.contract
    by_rule = ALL_SEATS & ~learned_others(facts, styles) & ~bit(facts.seat)
    for row in range(len(deals)):
        deal = deals[row]
        weight = draw_deal(known, gaps, seed + 32 * row, deal)
        if weight:
            for seat in range(4):
                if seat != facts.seat:
                    weight *= _chance_of_auction(facts, bid_profiles[seat], seat, deal)
            if contract.picked_up and contract.dealer != facts.seat:
                weight *= _chance_of_discard(contract, deal)
            if len(plays) and by_rule:
                weight *= chance_of_plays(networks, facts, styles, by_rule, deal, plays)
        weights[row] = weight


@entry
def hand_likelihoods(
    networks: Networks, facts: Facts, bid_profiles: Floats, deal: Ints, plays: Ints, chances: Floats
) -> None:
    """For a scored hand, fill each seat's chance of it by style, and then by bid profile."""
    for seat in range(4):
        for style in range(STYLES):
            chances[seat, style] = 1.0
            if facts.contract.maker != NOBODY:
                styles = style * EVERY_SEAT
                chances[seat, style] = chance_of_plays(
                    networks, facts, styles, bit(seat), deal, plays
                )
        for row in range(len(bid_profiles)):
            chances[seat, STYLES + row] = _chance_of_auction(facts, bid_profiles[row], seat, deal)
