"""The five baselines play as they did in release 0.1, so that win rates stay comparable."""

from hashlib import sha256

import pytest

from bots.lab import referee
from euchre.rules import PRESETS

# How many moves release 0.1 made in these games, and their hash. These are never edited.
PLAYED = {
    "table": (2927, "73b5c15df24e39a9"),
    "counter": (3665, "fa920a02a4f8976c"),
    "random-bid": (2337, "7d78017524d4e193"),
    "random": (2740, "dd2abebe71c12355"),
    "search": (3240, "e6722d3bb342ffeb"),
}


@pytest.mark.parametrize("name", PLAYED)
def test_a_baseline_makes_the_same_moves_under_each_preset(name):
    presets = [PRESETS[each] for each in ("Standard", "Canadian", "British", "Australian")]
    games = [referee.game(rules, [name] * 4, 7, pair) for rules in presets for pair in range(3)]
    moves = [str(move) for game in games for hand in game.scored for _, move in hand.moves]
    assert (len(moves), sha256(" ".join(moves).encode()).hexdigest()[:16]) == PLAYED[name]
