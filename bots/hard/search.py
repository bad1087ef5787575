"""Values every legal card from one seat's view, by sampling the cards that it can't see."""

from collections.abc import Callable
from random import Random

import numpy as np

from bots.hard import encoding, networks
from bots.hard.evaluation import POINTS, Evaluation
from bots.hard.player_models import PlayerModels
from bots.kernel.counting import Floats
from bots.kernel.outcomes import try_cards
from bots.kernel.position import Ints
from bots.kernel.sampler import PLACES, draw_deals
from bots.medium.knowledge import SeatKnowledge

SAMPLES = 160
_DRAWS_A_SAMPLE = 8
# How much of a card's value comes from playing deals out, and how much from solving them face up.
_METHODS = np.array([0.7, 0.3])
# The share of the network's own opinion, which has seen far more deals than one search does.
_NETWORK_SHARE = 0.2


def resample(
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


def sample(
    knowledge: SeatKnowledge, models: PlayerModels, rng: Random, size: int
) -> tuple[Ints, Floats]:
    context = (networks.new(), encoding.facts(knowledge), models.bid_profiles, models.styles)
    seen = (*encoding.card_constraints(knowledge), encoding.plays(knowledge))
    return resample(lambda *arrays: draw_deals(*context, *seen, *arrays), rng, size)


def evaluate(
    knowledge: SeatKnowledge,
    models: PlayerModels,
    worth: Floats,
    rng: Random,
    samples: int = SAMPLES,
) -> Evaluation:
    legal = knowledge.view.legal
    deals, weights = sample(knowledge, models, rng, samples)
    points, network_values = np.zeros((len(legal), len(deals), 2), np.int64), np.zeros(len(legal))
    context = (networks.new(), encoding.facts(knowledge), models.styles, encoding.plays(knowledge))
    try_cards(*context, encoding.options(legal), deals, weights, points, network_values)
    weights /= weights.sum()
    # By card, deal and outcome.
    outcomes = _METHODS @ (points[..., None] == POINTS)
    by_deal = outcomes @ worth
    values = by_deal @ weights
    # Every card met the same deals, so a difference is far surer than either value.
    swings = (by_deal - values[:, None]) * weights
    errors = np.sqrt(((swings[:, None] - swings) ** 2).sum(axis=2))
    if network_values.any() and values.max() > values.min():
        values += _NETWORK_SHARE * (network_values - network_values.mean() - values + values.mean())
    return Evaluation(legal, weights @ outcomes, values, errors)
