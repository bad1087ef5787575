"""Five strategies that never change, so that win rates stay comparable."""

from collections.abc import Callable
from random import Random

import numpy as np

from bots.hard import encoding, networks
from bots.kernel import baselines, bidders, styles
from bots.kernel.counting import Floats
from bots.kernel.position import Ints
from bots.kernel.sampler import PLACES
from bots.lab import lineups
from bots.lab.lineups import Player
from bots.medium.knowledge import SeatKnowledge
from euchre import Move, View

IN_KERNEL = {
    "table": lineups.TABLE,
    "counter": Player(bidders.COUNTER, styles.TEXTBOOK),
    "random-bid": Player(bidders.COIN, styles.TEXTBOOK),
    "random": Player(bidders.COIN, styles.RANDOM),
}
_TABLES = lineups.lineup([lineups.TABLE] * 4)
_SEARCH_SAMPLES = 50
_DRAWS_A_SAMPLE = 8


def choose(player: Player, view: View, seed: int) -> Move:
    """What the kernel would do in this seat. No baseline swaps, or defends alone."""
    if view.phase == "defend" or len(view.legal) == 1:
        return view.legal[0]
    knowledge = SeatKnowledge(view)
    context = encoding.facts(knowledge), lineups.lineup([player] * 4)
    seen = encoding.known_cards(knowledge), encoding.plays(knowledge)
    choice = baselines.choose(networks.new(), *context, *seen, seed)
    return next(
        move for move in view.legal if encoding.option(move) == choice and move.kind != "swap"
    )


def _resample(
    draw: Callable[[int, Ints, Floats], None], rng: Random, size: int
) -> tuple[Ints, Floats]:
    """Up to `size` of the deals that `draw` fills in, picked by weight, and the share of each."""
    deals = np.empty((size * _DRAWS_A_SAMPLE, PLACES), np.int64)
    weights = np.zeros(len(deals))
    # Some deal always fits, so this loop ends. It almost always takes one try.
    while not weights.any():
        draw(rng.getrandbits(60), deals, weights)
    # Drawing is cheap and solving is not, so only evenly spaced picks go on.
    running = weights.cumsum()
    marks = (np.arange(size) + 0.5) / size * running[-1]
    times = np.bincount(running.searchsorted(marks), minlength=len(deals))
    return deals[times > 0], times[times > 0] / size


def plain_search(view: View, seed: int) -> Move:
    """The best mean over deals drawn evenly and solved face up. Ties go to `table`'s choice."""
    usual = choose(lineups.TABLE, view, seed)
    moves = [move for move in view.legal if move.kind != "swap"]
    if view.phase in ("blind", "defend") or len(moves) == 1:
        return usual
    knowledge = SeatKnowledge(view)
    known, gaps = encoding.card_constraints(knowledge)
    deals, weights = _resample(
        lambda *arrays: baselines.draw_evenly(known, gaps, *arrays), Random(seed), _SEARCH_SAMPLES
    )
    points = np.zeros((len(moves), len(deals)), np.int64)
    context = encoding.facts(knowledge), _TABLES, encoding.plays(knowledge)
    baselines.solve_options(networks.new(), *context, encoding.options(moves), deals, points)
    totals = dict(zip(moves, points @ np.rint(weights * _SEARCH_SAMPLES), strict=True))
    return max(moves, key=lambda move: (totals[move], move == usual))
