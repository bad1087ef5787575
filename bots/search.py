"""Values every legal card from one seat's view, by sampling the cards that it can't see."""

from collections.abc import Callable
from random import Random

import numpy as np

from bots import brain, encoding
from bots.evaluation import POINTS, Evaluation
from bots.habits import Habits
from bots.kernel.counting import Floats
from bots.kernel.outcomes import try_cards
from bots.kernel.position import Ints
from bots.kernel.sampler import PLACES, draw_deals
from bots.reading import Reading

SAMPLES = 160
_DRAWS_A_SAMPLE = 8
# How much of a card's value comes from playing deals out, and how much from solving them face up.
_METHODS = np.array([0.7, 0.3])
# The share of the network's own opinion, which has seen far more deals than one search does.
_INSTINCT = 0.2


def resample(
    draw: Callable[[int, Ints, Floats], None], rng: Random, size: int
) -> tuple[Ints, Floats]:
    """Up to `size` of the deals that `draw` fills in, picked by weight, and the share of each."""
    deals = np.empty((size * _DRAWS_A_SAMPLE, PLACES), np.int64)
    weights = np.zeros(len(deals))
    # Some deal always fits, so this ends, and all but always at the first try.
    while not weights.any():
        draw(rng.getrandbits(60), deals, weights)
    # Drawing is cheap and solving is not, so only evenly spaced picks go on.
    running = weights.cumsum()
    marks = (np.arange(size) + 0.5) / size * running[-1]
    times = np.bincount(running.searchsorted(marks), minlength=len(deals))
    return deals[times > 0], times[times > 0] / size


def sample(reading: Reading, habits: Habits, rng: Random, size: int) -> tuple[Ints, Floats]:
    told = (brain.new(), encoding.facts(reading), habits.tempers, habits.styles)
    seen = (*encoding.whereabouts(reading), encoding.plays(reading))
    return resample(lambda *room: draw_deals(*told, *seen, *room), rng, size)


def evaluate(
    reading: Reading, habits: Habits, worth: Floats, rng: Random, samples: int = SAMPLES
) -> Evaluation:
    legal = reading.view.legal
    deals, weights = sample(reading, habits, rng, samples)
    points, instinct = np.zeros((len(legal), len(deals), 2), np.int64), np.zeros(len(legal))
    told = (brain.new(), encoding.facts(reading), habits.styles, encoding.plays(reading))
    try_cards(*told, encoding.options(legal), deals, weights, points, instinct)
    weights /= weights.sum()
    # By card, deal and outcome.
    ends = _METHODS @ (points[..., None] == POINTS)
    by_deal = ends @ worth
    values = by_deal @ weights
    # Every card met the same deals, so a difference is far surer than either value.
    swings = (by_deal - values[:, None]) * weights
    errors = np.sqrt(((swings[:, None] - swings) ** 2).sum(axis=2))
    if instinct.any() and values.max() > values.min():
        values += _INSTINCT * (instinct - instinct.mean() - values + values.mean())
    return Evaluation(legal, weights @ ends, values, errors)
