"""Values every legal move from one seat's view, by sampling the cards that it can't see."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots import encoding
from bots.kernel.facts import PLACES
from bots.kernel.outcomes import try_moves
from bots.kernel.position import Ints
from bots.kernel.sampler import draw_deals
from bots.reading import Reading
from euchre import Move

Floats = NDArray[np.float64]

_DRAWS = 3000
_SAMPLES_FOR_A_CARD = 250
_SAMPLES_FOR_A_BID = 800
_HABITS = encoding.habits()


class Estimate(NamedTuple):
    """Expected points for the seat's team, less the opponents', and the standard error."""

    mean: float
    error: float


@dataclass(frozen=True, slots=True)
class Evaluation:
    weights: Floats
    """Each sampled deal's share. They sum to 1."""
    points: dict[Move, Ints]
    """By move: the points in each deal (rows) by each way of playing it out (columns)."""
    worth: dict[Move, Floats]
    """By move: the mean of those for each deal, leaving out points past the end of the match."""

    def value(self, move: Move) -> Estimate:
        return self._estimate(self.worth[move])

    def gain(self, move: Move, over: Move) -> Estimate:
        """Both moves met the same deals, so this is far surer than their two values suggest."""
        return self._estimate(self.worth[move] - self.worth[over])

    def chance(self, move: Move, at_least: int = 1) -> float:
        """The chance that the team scores this many points after the move."""
        return float((self.weights * (self.points[move] >= at_least).mean(axis=1)).sum())

    def _estimate(self, values: Floats) -> Estimate:
        mean = (self.weights * values).sum()
        return Estimate(float(mean), float(np.sqrt(((self.weights * (values - mean)) ** 2).sum())))


def sample(reading: Reading, rng: Random, size: int) -> tuple[Ints, Floats]:
    """Up to `size` deals that fit the view, drawn by likelihood, and the share of each."""
    known, gaps = encoding.whereabouts(reading)
    facts, plays = encoding.facts(reading), encoding.plays(reading)
    deals, weights = np.empty((_DRAWS, PLACES), np.int64), np.zeros(_DRAWS)
    # Some deal always fits, so this ends, and all but always at the first try.
    while not weights.any():
        dice = np.frombuffer(rng.randbytes(2 * _DRAWS * len(gaps)), np.uint16)
        dice = dice.reshape(_DRAWS, len(gaps))
        draw_deals(facts, _HABITS, known, gaps, plays, dice, deals, weights)
    # Drawing is cheap and solving is not, so only evenly spaced picks by weight go on.
    running = weights.cumsum()
    marks = (np.arange(size) + 0.5) / size * running[-1]
    rows, times = np.unique(running.searchsorted(marks), return_counts=True)
    return deals[rows], times / size


def evaluate(reading: Reading, rng: Random) -> Evaluation:
    """Cards are valued by a face-up solution and a rollout alike, and bids by rollouts alone."""
    legal = reading.view.legal
    bidding = reading.view.maker is None
    deals, weights = sample(reading, rng, _SAMPLES_FOR_A_BID if bidding else _SAMPLES_FOR_A_CARD)
    points = np.zeros((len(legal), len(deals), 1 if bidding else 2), np.int64)
    facts, plays, moves = encoding.facts(reading), encoding.plays(reading), encoding.moves(legal)
    try_moves(facts, _HABITS, plays, moves, deals, np.empty(4, np.int64), points)
    ours, theirs = (reading.points_needed(team) for team in (reading.team, 1 - reading.team))
    worth = points.clip(-theirs, ours).mean(axis=2)
    return Evaluation(
        weights, dict(zip(legal, points, strict=True)), dict(zip(legal, worth, strict=True))
    )
