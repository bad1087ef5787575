"""Hard with one talent switched off, and opponents whose bidding is worth adapting to."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

import bots
from bots import encoding, habits, hard, odds
from bots.evaluation import POINTS
from bots.kernel import bidders, styles
from bots.lab import baselines
from bots.lab.crowds import Player
from bots.reading import Reading
from bots.strength import THRESHOLDS
from euchre import Move, View


def _hard(
    known: Callable[[View], habits.Habits], worth: Callable[[View], object], view: View, seed: int
) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    reading = Reading(view)
    return hard.pick(reading, hard.weigh(reading, known(view), np.array(worth(view)), Random(seed)))


def counted_bids(view: View, seed: int) -> Move:
    return bots.choose("hard" if view.trump else "medium", view, seed)


blind_to_the_score = partial(_hard, habits.learn, lambda view: POINTS)
not_adapting = partial(_hard, lambda view: habits.learn(replace(view, scored=())), odds.worth)

timid, wild = (
    partial(
        baselines.choose,
        Player(bidders.POINT_COUNT, styles.THUMB, encoding.temper(THRESHOLDS, shift)),
    )
    for shift in (7, -7)
)
