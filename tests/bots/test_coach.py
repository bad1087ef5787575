from itertools import islice
from random import Random

import pytest

from benchmarks.review import cost_a_hand
from bots import coach
from euchre import Move
from euchre.rules import PRESETS
from tests.euchre.positions import (
    E,
    N,
    S,
    W,
    after,
    called,
    dealt,
    passes,
    random_positions,
    redeal,
)


def judge(match, move):
    return coach.judge(match.view(match.turn), Move.parse(move), 1)


def test_cost_ranks_hard_medium_easy_and_a_random_player_in_that_order():
    costs = [cost_a_hand(name, hands=100) for name in ("hard", "medium", "easy", "random")]
    assert costs == sorted(costs) and costs[3] > 3 * costs[0]


@pytest.mark.parametrize("preset", ["Standard", "British"])
def test_redealing_the_cards_a_seat_could_not_see_leaves_the_verdict_unchanged(preset):
    rng, changed = Random(1), 0
    for match in islice(random_positions(4, PRESETS[preset]), 80):
        other, move = redeal(match, match.turn, rng), str(match.legal_moves()[-1])
        changed += other.hand.held != match.hand.held
        assert judge(other, move) == judge(match, move)
    assert changed > 50


def test_passing_a_certain_march_is_costly_and_says_why():
    verdict = judge(passes(dealt({E: "JH JD AH KH QH"}, upcard="9H"), 1), "pass")
    assert (str(verdict.best), verdict.cost > 1) == ("call H alone", True)
    assert verdict.reason.startswith("Best: order up alone. These five trump are the highest")


def test_giving_up_points_that_the_score_does_not_need_is_no_mistake():
    def cost(score):
        return judge(dealt({N: "JH JD AH KH QH"}, upcard="9H", score=score), "call H").cost

    assert cost((8, 0)) == 0 < cost((0, 0))


def test_a_forced_card_and_either_of_two_equal_cards_cost_nothing():
    hands = {N: "9C", E: "TC 9H TH QH KH", S: "QC", W: "AC KC 9D TD QD"}
    match = after(called("H", hands), "9C")
    assert judge(match, "play TC").cost == 0
    assert [judge(after(match, "TC QC"), f"play {card}").cost for card in ("AC", "KC")] == [0, 0]
