"""A quick seeded check of the levels' order. benchmarks/levels.py measures the gaps."""

from random import Random

import pytest

import bots
from benchmarks.levels import interval
from euchre import Deal, Match, Rules


def margin(teams, deal, seed):
    match = Match().deal(deal)
    while match.turn is not None:
        whim = seed * 100 + len(match.hand.moves)
        match = match.apply(bots.choose(teams[match.turn % 2], match.view(match.turn), whim))
    return match.score[0] - match.score[1]


@pytest.mark.parametrize(
    ("better", "worse", "deals"), [("medium", "easy", 300), ("hard", "medium", 200)]
)
def test_each_level_outscores_the_one_below_on_the_same_cards(better, worse, deals):
    rng = Random(1)
    gains = []
    for seed in range(deals):
        deal = Deal.random(Rules(), rng=rng)
        gains.append(margin((better, worse), deal, seed) - margin((worse, better), deal, seed))
    gain, noise = interval(gains)
    # One standard error: two would fail too often when a sound change reshuffles the results.
    assert gain > noise / 2
