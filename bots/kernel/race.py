"""Compares cards on batch after batch of sampled deals, until the best of them is plain."""

from math import sqrt
from typing import NamedTuple

from bots.kernel.bits import bit, bits_below, count, has
from bots.kernel.counting import Floats
from bots.kernel.jit import entry, inner
from bots.kernel.nets import Networks
from bots.kernel.outcomes import ask_network, try_cards
from bots.kernel.position import Ints
from bots.kernel.sampler import Facts, draw_deals

# The columns of the table that has a row for each card. MARGIN is the caller's to fill.
MARGIN, NETWORK, SCORE, VALUE, MOMENT = range(5)
COLUMNS = 5


class Plan(NamedTuple):
    batches: int
    """The most that are drawn."""
    batch_size: int
    solved_share: float
    """How much of a deal's score comes from solving it face up, and not from playing it out."""
    solved_from: int
    """How many tricks are played before the rest is solved. The first is slow to solve."""
    network_share: float
    """The least part of a card's value that is the network's own opinion."""
    network_deals: float
    """While few deals have been tried, that opinion counts as this many more."""
    hopeless: float
    """A card that the network puts this many points behind is never tried."""
    confidence: float
    """A card drops out when it trails by this many standard errors."""
    slack: float
    """The race ends when no card could be this many points better than the leader."""
    surprise: float
    """How many points a kind of deal that has not come up yet might swing."""


@inner
def _error(table: Floats, pairs: Floats, card: int, other: int, total: float, sq: float) -> float:
    """The standard error of the difference between two cards' mean scores."""
    mean = (table[card, VALUE] - table[other, VALUE]) / total
    spread = pairs[card, card] + pairs[other, other] - 2 * pairs[card, other]
    spread += mean * (mean * sq - 2 * (table[card, MOMENT] - table[other, MOMENT]))
    return sqrt(max(spread, 0.0)) / total


@inner
def _standing(share: float, table: Floats, card: int, total: float) -> float:
    searched = (1 - share) * table[card, VALUE] / total
    standing: float = searched + share * table[card, NETWORK] - table[card, MARGIN]
    return standing


@inner
def _contenders(plan: Plan, table: Floats) -> int:
    """The cards that are worth trying, by the network's opinion alone."""
    lead, running = -1e9, 0
    for card in range(len(table)):
        lead = max(lead, _standing(1.0, table, card, 1.0))
    for card in range(len(table)):
        running |= int(_standing(1.0, table, card, 1.0) >= lead - plan.hopeless) << card
    return running


@inner
def _drop_stragglers(
    plan: Plan,
    share: float,
    table: Floats,
    pairs: Floats,
    running: int,
    total: float,
    squares: float,
) -> tuple[int, bool]:
    """The cards that run on, and whether more deals could matter."""
    leader, lead, is_open = 0, -1e9, False
    for card in range(len(table)):
        if has(running, card) and _standing(share, table, card, total) > lead:
            leader, lead = card, _standing(share, table, card, total)
    unseen = plan.surprise * squares / (total * total)
    for card in range(len(table)):
        if has(running, card) and card != leader:
            doubt = plan.confidence * (_error(table, pairs, card, leader, total, squares) + unseen)
            hope = doubt - (lead - _standing(share, table, card, total))
            if hope < 0:
                running ^= bit(card)
            is_open |= hope > plan.slack
    return running, is_open


@entry
def compare_cards(
    networks: Networks,
    facts: Facts,
    plan: Plan,
    bid_profiles: Floats,
    styles: int,
    known: Ints,
    gaps: Ints,
    plays: Ints,
    cards: Ints,
    worth: Floats,
    seed: int,
    deals: Ints,
    weights: Floats,
    table: Floats,
    odds: Floats,
    pairs: Floats,
    errors: Floats,
) -> tuple[int, float]:
    """The set of the cards, by their rows, that lasted the race, and the network's share.

    For those it fills `table[card, VALUE]`, `odds[card, outcome]` and `errors[card, other]`, all
    of which start at zero. A card's MARGIN is how far ahead it must be to count as level.
    """
    size, running, batches = len(cards), bits_below(len(cards)), 0
    total = squares = 0.0
    share = 1.0
    # Some deal always fits, so this loop ends.
    while batches < plan.batches:
        seed += 32 * (len(deals) + 1)
        context = networks, facts, bid_profiles, styles, known, gaps, plays
        drawn = draw_deals(*context, seed, plan.batch_size, deals, weights)
        if not drawn:
            continue
        if not batches:
            ask_network(networks, facts, deals[0], plays, cards, table[:, NETWORK])
            running = _contenders(plan, table)
            if count(running) == 1 and plan.confidence:
                return running, share
        batches += 1
        for row in range(drawn):
            weight = weights[row]
            trial = networks, facts, styles, plays, cards, running, deals[row], seed + 64 * row
            try_cards(
                *trial, plan.solved_share, plan.solved_from, weight, worth, odds, table[:, SCORE]
            )
            total, squares = total + weight, squares + weight * weight
            for card in range(size):
                weighted = weight * table[card, SCORE]
                table[card, VALUE] += weighted
                table[card, MOMENT] += weight * weighted
                for other in range(size):
                    pairs[card, other] += weight * weighted * table[other, SCORE]
        share = plan.network_deals / (plan.network_deals + total * total / squares)
        share = plan.network_share + (1 - plan.network_share) * share
        if plan.confidence:
            running, is_open = _drop_stragglers(plan, share, table, pairs, running, total, squares)
            if count(running) == 1 or not is_open:
                break
    for card in range(size):
        for other in range(card):
            error = _error(table, pairs, card, other, total, squares)
            errors[card, other] = errors[other, card] = error
    for card in range(size):
        table[card, VALUE] /= total
        for outcome in range(len(worth)):
            odds[card, outcome] /= total
    return running, share
