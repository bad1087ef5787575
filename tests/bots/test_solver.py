"""The kernel's solver against a plain search played by the rules library."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from bots.hard import encoding, networks, player_models, search
from bots.hard.evaluation import POINTS
from bots.kernel import race
from bots.kernel.solver import solve_deals
from bots.medium.knowledge import SeatKnowledge
from bots.medium.point_count import strength
from euchre import Deal, Hand, Rules
from tests.euchre.positions import random_positions


def makers_can_take(tricks, hand, seen):
    taken = hand.tricks_won[hand.maker % 2]
    if not taken < tricks <= taken + 5 - len(hand.tricks):
        return taken >= tricks
    key = (tricks, hand.held, hand.trick, hand.turn, taken)
    if key not in seen:
        lines = (makers_can_take(tricks, hand.apply(move), seen) for move in hand.legal_moves())
        seen[key] = all(lines) if (hand.turn - hand.maker) % 2 else any(lines)
    return seen[key]


def brute_force(hand, seen):
    """The makers' points, or minus the defenders', with best play."""
    if not makers_can_take(3, hand, seen):
        return -2
    return (4 if hand.alone else 2) if makers_can_take(5, hand, seen) else 1


def solve(hands, trump, maker, out=(), leader=0):
    points = np.zeros(1, np.int64)
    contract = (encoding.SUIT_NUMBERS[trump], maker, encoding.seat_set(out), leader)
    solve_deals(np.array([[*map(encoding.card_set, hands)]]), np.array([contract]), points)
    return points[0]


def solved(knowledge, deal, moves):
    """The search's points for each move, when it knows the deal and only solves it."""
    plan = search.PLAN._replace(batches=1, batch_size=1, solved_share=1.0, confidence=0.0)
    plan = plan._replace(solved_from=0, hopeless=np.inf)
    players = player_models.infer(knowledge.view).bid_profiles, 0
    seen = np.array([*deal, 0, 0]), np.zeros((0, 2), np.int64), encoding.plays(knowledge)
    facts = encoding.facts(knowledge)
    facts = facts._replace(contract=facts.contract._replace(picked_up=0))
    table, odds = np.zeros((len(moves), race.COLUMNS)), np.zeros((len(moves), len(POINTS)))
    scratch = np.zeros((1, 6), np.int64), np.zeros(1)
    results = table, odds, *np.zeros((2, len(moves), len(moves)))
    question = encoding.options(moves), POINTS, 1
    race.compare_cards(networks.new(), facts, plan, *players, *seen, *question, *scratch, *results)
    return list(table[:, race.VALUE])


@pytest.mark.parametrize("deck", [24, 32])
def test_the_solver_values_every_card_in_mid_hand_as_brute_force_does(deck):
    results = set()
    for seed in range(3):
        for match in random_positions(seed, Rules(deck=deck)):
            hand = match.hand
            if len(hand.tricks) < (1 if hand.alone else 2):
                continue
            knowledge = SeatKnowledge(match.view(match.turn))
            deal = [
                encoding.card_set(
                    [*hand.held[seat], *(c for t in knowledge.tricks for by, c in t if by == seat)]
                )
                for seat in range(4)
            ]
            moves = hand.legal_moves()
            sign, seen = (-1 if (hand.turn - hand.maker) % 2 else 1), {}
            expected = [sign * brute_force(hand.apply(move), seen) for move in moves]
            assert solved(knowledge, deal, moves) == pytest.approx(expected)
            results.update(expected)
    assert results >= {-2, -1, 1, 2}


@pytest.mark.parametrize("seed", range(16))
def test_the_solver_values_a_whole_deal_from_any_leader_as_brute_force_does(seed):
    rng = Random(seed)
    deal = Deal.random(Rules(), rng=rng)
    trump = rng.choice("CDHSN")
    maker = max(range(4), key=lambda seat: strength(deal.hands[seat], trump))
    out = frozenset([(maker + 2) % 4] if seed % 2 else [])
    leader = rng.choice([seat for seat in range(4) if seat not in out])
    hand = replace(
        Hand.begin(Rules(), deal),
        phase="play",
        turn=leader,
        trump=trump,
        maker=maker,
        alone=bool(out),
        sitting_out=out,
    )
    assert solve(deal.hands, trump, maker, out, leader) == brute_force(hand, {})


def hands(*texts):
    return [text.split() for text in texts]


@pytest.mark.parametrize("trump", ["C", "S"])
def test_the_joker_beats_the_right_bower(trump):
    loner = f"JC JS A{trump} K{trump} Q{trump}"
    rest = ("9D TD QD KD AD", "7H 8H 7D 8D JD")
    assert solve(hands(loner, "9H TH QH KH AH", *rest), trump, 0, out=[2]) == 4
    assert solve(hands(loner, "BB TH QH KH AH", *rest), trump, 0, out=[2]) == 1


def test_a_lone_defender_scores_four_for_a_euchre():
    deal = hands("9C TC QC KC AC", "JH JD AH KH QH", "9S TS QS KS AS", "9D TD QD KD AD")
    assert solve(deal, "H", 0, out=[2]) == -2
    assert solve(deal, "H", 0, out=[2, 3]) == -4
