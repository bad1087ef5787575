"""A quick seeded check of the levels' order. benchmarks/strength.py measures the gaps."""

from dataclasses import replace

import pytest

from bots.lab import referee
from euchre.rules import PRESETS


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    ("better", "worse", "pairs"), [("medium", "easy", 4), ("hard", "medium", 12)]
)
def test_each_level_outscores_the_one_below_on_the_same_cards(better, worse, pairs, preset):
    rules, margin = replace(PRESETS[preset], hands=20), 0
    for pair in range(pairs):
        ours, theirs = referee.game(rules, [better, worse] * 2, 1, pair).score
        margin += ours - theirs
        theirs, ours = referee.game(rules, [worse, better] * 2, 1, pair).score
        margin += ours - theirs
    assert margin > 0
