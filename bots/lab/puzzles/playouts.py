"""Values bids by playing hands out. It never asks the bidding network, so it can check it.

The unseen cards are dealt at random, and a deal is kept if the other seats would have passed as
they did. They bid by Medium's point count.
"""

import numpy as np

from bots.hard import encoding, networks
from bots.kernel.auction import PASS, Contract, KernelRules, after_call, bidder
from bots.kernel.bidders import POINT_COUNT, Lineup, before_call, bid_on
from bots.kernel.bits import bit
from bots.kernel.counting import counted_bid
from bots.kernel.games import finish_hand
from bots.kernel.jit import entry
from bots.kernel.nets import Networks
from bots.kernel.position import Ints
from bots.kernel.rng import random_from, random_member
from bots.kernel.seats import sign_for
from bots.lab import lineups
from bots.medium.knowledge import SeatKnowledge
from bots.medium.point_count import THRESHOLDS
from euchre import View

# Bounds the search for deals that fit. Most biddings need under ten draws for each.
_DRAWS_A_DEAL = 200


def points(view: View, style: int, seed: int, deals: int) -> Ints:
    """The team's net points, by deal and then by legal bid, with all four playing in this style."""
    facts = encoding.facts(SeatKnowledge(view))
    player = lineups.Player(POINT_COUNT, style, encoding.bid_profile(THRESHOLDS))
    results = np.zeros((deals, len(view.legal)), np.int64)
    played = _play_out(
        networks.new(),
        facts.rules,
        lineups.lineup([player] * 4),
        facts.contract,
        encoding.card_set(view.hand),
        encoding.options(view.legal),
        seed,
        np.zeros(4, np.int64),
        results,
    )
    return results[:played]


@entry
def _play_out(
    nets: Networks,
    rules: KernelRules,
    lineup: Lineup,
    so_far: Contract,
    held: int,
    bids: Ints,
    seed: int,
    hands: Ints,
    results: Ints,
) -> int:
    dealer, upcard, passes = so_far.dealer, so_far.upcard, so_far.passes
    seat, played = bidder(dealer, passes), 0
    for _ in range(_DRAWS_A_DEAL * len(results)):
        unseen = rules.deck & ~held & ~bit(upcard)
        for other in range(4):
            hands[other] = held if other == seat else 0
            for _ in range(0 if other == seat else 5):
                seed = random_from(seed)
                card = bit(random_member(seed, unseen))
                hands[other] |= card
                unseen ^= card
        fits = True
        for turn in range(passes):
            other = bidder(dealer, turn)
            bid = counted_bid(rules, lineup.bid_profiles[other], upcard, hands[other], turn, False)
            fits = fits and (other == seat or bid == PASS)
        if not fits:
            continue
        for column in range(len(bids)):
            if bids[column] == PASS:
                after = before_call(dealer, upcard, passes + 1)
                contract = bid_on(nets, rules, lineup, after, hands, seed)
            else:
                contract = after_call(dealer, upcard, passes, bids[column])
            made = finish_hand(nets, rules, lineup, contract, hands, seed)
            results[played, column] = made * sign_for(seat, contract.maker)
        played += 1
        if played == len(results):
            break
    return played
