"""Hard with one feature switched off, and opponents whose bidding is worth adapting to."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

import bots
from bots import hard, odds
from bots.hard import encoding, player_models
from bots.hard.evaluation import POINTS
from bots.kernel import bidders, styles
from bots.lab import baselines
from bots.lab.lineups import Player
from bots.medium.knowledge import SeatKnowledge
from bots.medium.point_count import THRESHOLDS
from euchre import Move, View


def _hard(
    models: Callable[[View], player_models.PlayerModels],
    worth: Callable[[View], object],
    view: View,
    seed: int,
) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return hard.choose_with(SeatKnowledge(view), models(view), np.array(worth(view)), Random(seed))


def counted_bids(view: View, seed: int) -> Move:
    return bots.choose("hard" if view.trump else "medium", view, seed)


blind_to_the_score = partial(_hard, player_models.infer, lambda view: POINTS)
not_adapting = partial(
    _hard, lambda view: player_models.infer(replace(view, scored=())), odds.worth
)

timid, wild = (
    partial(
        baselines.choose,
        Player(bidders.POINT_COUNT, styles.HEURISTIC, encoding.bid_profile(THRESHOLDS, shift)),
    )
    for shift in (7, -7)
)
