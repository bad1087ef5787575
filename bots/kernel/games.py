"""Whole hands and matches, for seats that the kernel can play by itself."""

from typing import NamedTuple

from bots.kernel.auction import NOBODY, Contract, KernelRules, leader
from bots.kernel.bidders import Lineup, before_call, bid_on, offer_defence, pick_up
from bots.kernel.bits import bit, count, lowest, without_lowest
from bots.kernel.card_net import public_info
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.nets import Networks
from bots.kernel.position import Ints, begin
from bots.kernel.rng import random_below, random_from
from bots.kernel.seats import team_of
from bots.kernel.styles import play_out

# The columns of a tally.
CALLS, EUCHRES, MARCHES, LONERS = range(4)
# Stops a match between strategies that never call, where no dealer is stuck.
MOST_HANDS = 1000
# One for each bid and card of a hand.
SEEDS_A_HAND = 36


class Goal(NamedTuple):
    """The rules that end a match."""

    target: int
    lead: int
    hands: int


@inner
def hand_seed(seed: int, pair: int, number: int) -> int:
    return random_from(random_from(random_from(seed) + pair) + number)


@outlined
def shuffle(deck: int, seed: int, pack: Ints, hands: Ints) -> int:
    """Deal into `hands`, and give the turned card. `pack` is left in the order dealt."""
    size = count(deck)
    for place in range(size):
        other = random_below(random_from(seed + 64 + place), place + 1)
        pack[place] = pack[other]
        pack[other] = lowest(deck)
        deck = without_lowest(deck)
    for seat in range(4):
        cards = 0
        for place in range(5 * seat, 5 * seat + 5):
            cards |= bit(pack[place])
        hands[seat] = cards
    return pack[20]  # type: ignore[no-any-return]


@entry
def deal_hand(
    deck: int, seed: int, pair: int, number: int, pack: Ints, hands: Ints, seeds: Ints
) -> None:
    """As `play_games` would. `seeds` gets one for each bid, and from 16 on for each card."""
    dealt = hand_seed(seed, pair, number)
    shuffle(deck, dealt, pack, hands)
    for step in range(SEEDS_A_HAND):
        seeds[step] = random_from(dealt + step)


@inner
def play_contract(
    networks: Networks,
    rules: KernelRules,
    lineup: Lineup,
    contract: Contract,
    hands: Ints,
    seed: int,
) -> int:
    """The makers' points, from the opening lead."""
    layout, at = begin(hands, contract.trump, contract.maker, contract.out, leader(rules, contract))
    return play_out(
        networks, lineup.styles, layout, at, public_info(rules, contract, at.live), 0, seed
    )


@outlined
def finish_hand(
    networks: Networks,
    rules: KernelRules,
    lineup: Lineup,
    contract: Contract,
    hands: Ints,
    seed: int,
) -> int:
    """The makers' points, from their call. `hands` is left as it was."""
    if contract.maker == NOBODY:
        return 0
    dealt = hands[contract.dealer]
    pick_up(lineup, contract, hands)
    if contract.out and rules.defend_alone:
        contract = offer_defence(networks, rules, lineup, contract, hands, 1)
    points = play_contract(networks, rules, lineup, contract, hands, seed)
    hands[contract.dealer] = dealt
    return points


@entry
def play_games(
    networks: Networks,
    rules: KernelRules,
    goal: Goal,
    lineup: Lineup,
    seed: int,
    first_pair: int,
    pack: Ints,
    hands: Ints,
    scores: Ints,
    tally: Ints,
) -> int:
    """One game for each row of `scores`, and the number of hands that they took.

    `tally[team, seat from the dealer's left]` is added to.
    """
    played = 0
    for row in range(len(scores)):
        pair = first_pair + row
        for number in range(goal.hands or MOST_HANDS):
            dealt = hand_seed(seed, pair, number)
            start = before_call((pair + number) % 4, shuffle(rules.deck, dealt, pack, hands), 0)
            contract = bid_on(networks, rules, lineup, start, hands, dealt)
            points = finish_hand(networks, rules, lineup, contract, hands, dealt)
            played += 1
            if points:
                team, turn = team_of(contract.maker), contract.passes % 4
                scores[row, team if points > 0 else 1 - team] += abs(points)
                tally[team, turn, CALLS] += 1
                tally[team, turn, EUCHRES] += points < 0
                tally[team, turn, MARCHES] += points > 1
                tally[team, turn, LONERS] += contract.out != 0
            ahead, behind = max(scores[row, 0], scores[row, 1]), min(scores[row, 0], scores[row, 1])
            if not goal.hands and ahead >= goal.target and ahead - behind >= goal.lead:
                break
    return played
