"""Guesses at the hidden cards, each weighted by how well it explains what the others did.

A sampled deal is the four hands as they were at the opening lead, and then two places more.
"""

from typing import NamedTuple

from bots.kernel import heuristic, textbook
from bots.kernel.auction import NOBODY, Contract, KernelRules, is_blind, leader
from bots.kernel.bits import bit, count, has, lowest_bit, without_lowest
from bots.kernel.card_net import public_info, voids_after
from bots.kernel.cards import arrange, arrange_card, trump_lane
from bots.kernel.counting import Floats, chance_of_bids
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.nets import Networks
from bots.kernel.position import Ints, Layout, Position, begin, legal, play
from bots.kernel.rng import random_below, random_from, random_member
from bots.kernel.seats import ALL_SEATS, EVERY_SEAT, of_seat
from bots.kernel.styles import LEARNED, STYLES, chance_of_card

BURIED, SWAPPED = 4, 5
PLACES = 6

# The weight of an unusual discard, where the usual one has 1.
_ODD_DISCARD = 0.1
_BURIED_TRUMP = 0.005
# The network weighs this many deals for each one that is kept.
_WEIGHED_A_SAMPLE = 2
# How often the maker's cards are drawn again, in search of a hand that would have called.
_TRIES_FOR_THE_MAKER = 12


class Facts(NamedTuple):
    """One seat's knowledge of a hand, apart from where the cards may lie."""

    rules: KernelRules
    contract: Contract
    seat: int
    loners: int
    """The seats that have something to gain by going alone."""
    donors: int
    """The first seat, if it is one point from home and only a loner would beat it this hand."""


@inner
def opening(facts: Facts, deal: Ints) -> tuple[Layout, Position]:
    contract = facts.contract
    return begin(deal, contract.trump, contract.maker, contract.out, leader(facts.rules, contract))


@inner
def _fraction(seed: int) -> float:
    return (random_below(random_from(seed), 1 << 20) + 0.5) / (1 << 20)


@inner
def _choose_discard(contract: Contract, free: int, seed: int, deal: Ints) -> float:
    """Bury one of these cards as a dealer would, and give the mean weight of the choices."""
    six, trump = deal[contract.dealer] | deal[BURIED], contract.trump
    usual = bit(heuristic.bury(six, trump)) | bit(textbook.bury(six, trump))
    cards, total = free, 0.0
    while cards:
        card = lowest_bit(cards)
        cards = without_lowest(cards)
        odd = _BURIED_TRUMP if arrange(card, trump) & trump_lane(trump) else _ODD_DISCARD
        weight = 1.0 if card & usual else odd
        total += weight
        if _fraction(seed + count(cards)) * total < weight:
            deal[contract.dealer], deal[BURIED] = six ^ card, card
    return total / count(free)


@inner
def _chance_of_auction(facts: Facts, bid_profile: Floats, seat: int, deal: Ints) -> float:
    contract, dealt = facts.contract, deal[seat]
    if is_blind(contract.upcard):
        return 1.0
    if seat == contract.dealer and contract.picked_up:
        dealt = (dealt | deal[BURIED]) ^ bit(contract.upcard)
    return chance_of_bids(
        facts.rules, contract, bid_profile, seat, dealt, facts.loners, facts.donors
    )


@outlined
def chance_of_plays(
    networks: Networks, facts: Facts, styles: int, seats: int, deal: Ints, plays: Ints
) -> float:
    """How likely these seats were to play as they did."""
    layout, at = opening(facts, deal)
    public, voids, chance = public_info(facts.rules, facts.contract, at.live), 0, 1.0
    # The seats that have led, or all of them once trump has been led.
    leaders = 0
    for index in range(len(plays)):
        card = arrange_card(plays[index], facts.contract.trump)
        if has(seats, at.turn):
            expected = legal(layout, at)
            if not at.led and not has(leaders, at.turn):
                expected = heuristic.first_leads(layout, at)
            chance *= chance_of_card(
                networks, of_seat(styles, at.turn), layout, at, public, voids, expected, card
            )
        if not at.led:
            leaders |= ALL_SEATS if has(layout.trumps, card) else bit(at.turn)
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
    drawn = 0
    for place in range(PLACES):
        deal[place] = known[place]
        drawn |= known[place]
    weight = 1.0
    for gap in range(len(gaps)):
        options = gaps[gap, 1] & ~drawn
        if not options:
            return 0.0
        weight *= count(options)
        card = bit(random_member(random_from(seed + gap), options))
        drawn |= card
        deal[gaps[gap, 0]] |= card
    return weight


@inner
def _draw_for_the_call(
    facts: Facts, bid_profiles: Floats, known: Ints, gaps: Ints, seed: int, deal: Ints
) -> float:
    """As `draw_deal`, for gaps that fill the maker's hand. The weight allows for its bids.

    Few hands would have called, so most are turned away here, before any more is spent on them.
    """
    maker = facts.contract.maker
    for _ in range(_TRIES_FOR_THE_MAKER):
        seed = random_from(seed)
        weight = draw_deal(known, gaps, seed, deal)
        if weight:
            chance = _chance_of_auction(facts, bid_profiles[maker], maker, deal)
            kept = min(2 * chance + 0.03, 1.0)
            if _fraction(seed - 1) < kept:
                return weight * chance / kept
    return 0.0


@inner
def _thin(deals: Ints, weights: Floats, rows: int, size: int, seed: int) -> int:
    """Keep up to `size` evenly spaced picks by weight, in the first rows, and say how many."""
    step = 0.0
    for row in range(rows):
        step += weights[row] / size
    if not step:
        return 0
    kept, running = 0, _fraction(seed)
    for row in range(rows):
        running += weights[row] / step
        times = int(running)
        if times:
            running -= times
            for place in range(PLACES):
                deals[kept, place] = deals[row, place]
            weights[kept] = times * step
            kept += 1
    return kept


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
    size: int,
    deals: Ints,
    weights: Floats,
) -> int:
    """Draw a deal for each row, keep up to `size` in the first rows, and say how many.

    The quick evidence thins them first, so that the network weighs only the likelier ones.
    """
    contract, learned = facts.contract, learned_others(facts, styles)
    by_rule = ALL_SEATS & ~learned & ~bit(facts.seat)
    dealer_may_hold = first = 0
    for gap in range(len(gaps)):
        if gaps[gap, 0] == contract.dealer:
            dealer_may_hold = gaps[gap, 1]
        if (contract.dealer if gaps[gap, 0] == BURIED else gaps[gap, 0]) == contract.maker:
            first = gap + 1
    for row in range(len(deals)):
        deal = deals[row]
        if first:
            start = seed + 32 * row + 23
            weight = _draw_for_the_call(facts, bid_profiles, known, gaps[:first], start, deal)
            if weight:
                weight *= draw_deal(deal, gaps[first:], seed + 32 * row, deal)
        else:
            weight = draw_deal(known, gaps, seed + 32 * row, deal)
        if weight:
            for seat in range(4):
                if seat not in (facts.seat, contract.maker):
                    weight *= _chance_of_auction(facts, bid_profiles[seat], seat, deal)
            if contract.picked_up and contract.dealer != facts.seat:
                free = deal[BURIED]
                if free & dealer_may_hold:
                    free |= deal[contract.dealer] & ~known[contract.dealer]
                weight *= _choose_discard(contract, free, seed + 32 * row + 24, deal)
            if len(plays) and by_rule:
                weight *= chance_of_plays(networks, facts, styles, by_rule, deal, plays)
        weights[row] = weight
    rows = len(deals)
    if len(plays) and learned:
        rows = _thin(deals, weights, rows, size * _WEIGHED_A_SAMPLE, seed - 1)
        for row in range(rows):
            weights[row] *= chance_of_plays(networks, facts, styles, learned, deals[row], plays)
    return _thin(deals, weights, rows, size, seed - 2)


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
