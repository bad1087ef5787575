"""One decision of a baseline, from one seat's knowledge. These are frozen."""

from bots.kernel.auction import NOBODY, PASS, after_call, leader
from bots.kernel.bidders import Lineup, before_call, bid_of, bid_on, buried_by, pick_up
from bots.kernel.bits import bit, count, lowest, lowest_bit, without_lowest
from bots.kernel.cards import arrange
from bots.kernel.counting import Floats
from bots.kernel.jit import entry, inner
from bots.kernel.nets import Networks
from bots.kernel.outcomes import after_card, current_position
from bots.kernel.position import Ints, begin
from bots.kernel.sampler import Facts, draw_deal
from bots.kernel.seats import of_seat, sign_for
from bots.kernel.solver import solve
from bots.kernel.styles import card_in_style


@entry
def choose(
    networks: Networks, facts: Facts, lineup: Lineup, known: Ints, plays: Ints, random_bits: int
) -> int:
    """A bid, or a printed card."""
    contract, hand = facts.contract, known[facts.seat]
    if contract.maker == NOBODY:
        return bid_of(networks, facts.rules, lineup, contract, hand, random_bits)
    if count(hand) > 5:
        return buried_by(lineup, contract, hand)
    layout, at, public, voids = current_position(facts, known, plays)
    card = card_in_style(
        networks, of_seat(lineup.styles, at.turn), layout, at, public, voids, random_bits
    )
    while arrange(lowest_bit(hand), contract.trump) != bit(card):
        hand = without_lowest(hand)
    return lowest(hand)


@entry
def draw_evenly(known: Ints, gaps: Ints, seed: int, deals: Ints, weights: Floats) -> None:
    for row in range(len(deals)):
        weights[row] = draw_deal(known, gaps, seed + 32 * row, deals[row])


@inner
def _solve_bid(networks: Networks, facts: Facts, lineup: Lineup, deal: Ints, bid: int) -> int:
    dealer, upcard, passes = facts.contract.dealer, facts.contract.upcard, facts.contract.passes
    if bid == PASS:
        later = before_call(dealer, upcard, passes + 1)
        contract = bid_on(networks, facts.rules, lineup, later, deal, 0)
    else:
        contract = after_call(dealer, upcard, passes, bid)
    if contract.maker == NOBODY:
        return 0
    dealt, first = deal[dealer], leader(facts.rules, contract)
    pick_up(lineup, contract, deal)
    layout, at = begin(deal, contract.trump, contract.maker, contract.out, first)
    deal[dealer] = dealt
    return solve(layout, at) * sign_for(facts.seat, contract.maker)


@entry
def solve_options(
    networks: Networks,
    facts: Facts,
    lineup: Lineup,
    plays: Ints,
    options: Ints,
    deals: Ints,
    points: Ints,
) -> None:
    """Fill `points[option, deal]` for our team. The options are bids, or printed cards."""
    maker = facts.contract.maker
    for row in range(len(deals)):
        for option in range(len(options)):
            if maker == NOBODY:
                points[option, row] = _solve_bid(
                    networks, facts, lineup, deals[row], options[option]
                )
            else:
                layout, at, _, _ = after_card(facts, deals[row], plays, options[option])
                points[option, row] = solve(layout, at) * sign_for(facts.seat, maker)
