"""Five strategies that never change, so that win rates stay comparable."""

from random import Random

import numpy as np

from bots import brain, encoding, search
from bots.kernel import baselines, bidders, styles
from bots.lab import crowds
from bots.lab.crowds import Player
from bots.reading import Reading
from euchre import Move, View

IN_KERNEL = {
    "table": crowds.TABLE,
    "counter": Player(bidders.COUNTER, styles.TEXTBOOK),
    "random-bid": Player(bidders.COIN, styles.TEXTBOOK),
    "random": Player(bidders.COIN, styles.RANDOM),
}
_TABLES = crowds.crowd([crowds.TABLE] * 4)
_SEARCH_SAMPLES = 50


def choose(player: Player, view: View, seed: int) -> Move:
    """What the kernel would do in this seat. No baseline swaps, or defends alone."""
    if view.phase == "defend" or len(view.legal) == 1:
        return view.legal[0]
    reading = Reading(view)
    told = encoding.facts(reading), crowds.crowd([player] * 4)
    seen = encoding.known_cards(reading), encoding.plays(reading)
    choice = baselines.choose(brain.new(), *told, *seen, seed)
    return next(
        move for move in view.legal if encoding.option(move) == choice and move.kind != "swap"
    )


def plain_search(view: View, seed: int) -> Move:
    """The best mean over deals drawn evenly and solved face up. Ties go to `table`'s choice."""
    usual = choose(crowds.TABLE, view, seed)
    moves = [move for move in view.legal if move.kind != "swap"]
    if view.phase in ("blind", "defend") or len(moves) == 1:
        return usual
    reading = Reading(view)
    known, gaps = encoding.whereabouts(reading)
    deals, weights = search.resample(
        lambda *room: baselines.draw_evenly(known, gaps, *room), Random(seed), _SEARCH_SAMPLES
    )
    points = np.zeros((len(moves), len(deals)), np.int64)
    told = encoding.facts(reading), _TABLES, encoding.plays(reading)
    baselines.solve_options(brain.new(), *told, encoding.options(moves), deals, points)
    totals = dict(zip(moves, points @ np.rint(weights * _SEARCH_SAMPLES), strict=True))
    return max(moves, key=lambda move: (totals[move], move == usual))
