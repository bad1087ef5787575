"""What Hard thinks of every legal move."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bots.kernel.counting import Floats
from bots.odds import OUTCOMES
from euchre import Move

POINTS = np.array(OUTCOMES, np.float64)


class Estimate(NamedTuple):
    mean: float
    error: float


@dataclass(frozen=True, slots=True)
class Evaluation:
    moves: tuple[Move, ...]
    odds: Floats
    """By move, the chance of each of the OUTCOMES."""
    values: Floats
    """By move, its worth at this score, on the scale of points."""
    errors: Floats
    """By pair of moves, the standard error of the difference between them."""

    def value(self, move: Move) -> float:
        return float(self.values[self.moves.index(move)])

    def points(self, move: Move) -> float:
        """The team's expected points less the opponents', whatever the score."""
        return float(self.odds[self.moves.index(move)] @ POINTS)

    def gain(self, move: Move, over: Move) -> Estimate:
        first, second = self.moves.index(move), self.moves.index(over)
        return Estimate(self.value(move) - self.value(over), float(self.errors[first, second]))

    def chance(self, move: Move, at_least: int = 1) -> float:
        """The chance that the team scores this many points after the move."""
        return float(self.odds[self.moves.index(move)][at_least <= POINTS].sum())
