"""One decision of a baseline, from one seat's knowledge. These are frozen."""

from bots.kernel.auction import NOBODY, PASS, after_call, leader
from bots.kernel.bidders import Crowd, before_call, bid_of, bid_on, buried_by, pick_up
from bots.kernel.bits import count, lowest
from bots.kernel.cards import arrange
from bots.kernel.counting import Floats
from bots.kernel.jit import entry, inner
from bots.kernel.nets import Brain
from bots.kernel.outcomes import after_card, present
from bots.kernel.position import Ints, begin
from bots.kernel.sampler import Facts, draw_deal
from bots.kernel.solver import solve
from bots.kernel.styles import card_in_style, of_seat


@entry
def choose(brain: Brain, facts: Facts, crowd: Crowd, known: Ints, plays: Ints, dice: int) -> int:
    """A bid, or a printed card."""
    contract, hand = facts.contract, known[facts.seat]
    if contract.maker == NOBODY:
        return bid_of(brain, facts.house, crowd, contract, hand, dice)
    if count(hand) > 5:
        return buried_by(crowd, contract, hand)
    layout, at, lore, voids = present(facts, known, plays)
    card = card_in_style(brain, of_seat(crowd.styles, at.turn), layout, at, lore, voids, dice)
    while arrange(hand & -hand, contract.trump) != 1 << card:
        hand &= hand - 1
    return lowest(hand)


@entry
def draw_evenly(known: Ints, gaps: Ints, seed: int, deals: Ints, weights: Floats) -> None:
    for row in range(len(deals)):
        weights[row] = draw_deal(known, gaps, seed + 32 * row, deals[row])


@inner
def _solve_bid(brain: Brain, facts: Facts, crowd: Crowd, deal: Ints, bid: int) -> int:
    dealer, upcard, passes = facts.contract.dealer, facts.contract.upcard, facts.contract.passes
    if bid == PASS:
        later = before_call(dealer, upcard, passes + 1)
        contract = bid_on(brain, facts.house, crowd, later, deal, 0)
    else:
        contract = after_call(dealer, upcard, passes, bid)
    if contract.maker == NOBODY:
        return 0
    dealt, first = deal[dealer], leader(facts.house, contract)
    pick_up(crowd, contract, deal)
    layout, at = begin(deal, contract.trump, contract.maker, contract.out, first)
    deal[dealer] = dealt
    return solve(layout, at) * (-1 if (contract.maker ^ facts.seat) & 1 else 1)


@entry
def solve_options(
    brain: Brain, facts: Facts, crowd: Crowd, plays: Ints, options: Ints, deals: Ints, points: Ints
) -> None:
    """Fill `points[option, deal]` for our team. The options are bids, or printed cards."""
    maker = facts.contract.maker
    for row in range(len(deals)):
        for option in range(len(options)):
            if maker == NOBODY:
                points[option, row] = _solve_bid(brain, facts, crowd, deals[row], options[option])
            else:
                layout, at, _, _ = after_card(facts, deals[row], plays, options[option])
                points[option, row] = solve(layout, at) * (-1 if (maker ^ facts.seat) & 1 else 1)
