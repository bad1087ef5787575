"""Networks of one hidden layer, whose input is one choice from each of a few slots.

A network is one matrix: `CHOICES` rows for each slot, and then a row for each output.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.kernel.position import Ints

Float32s = NDArray[np.float32]
Int16s = NDArray[np.int16]

CHOICES = 256


class Networks(NamedTuple):
    """The two networks' weights, and scratch arrays to run them. Each thread needs its own."""

    bids: Float32s
    cards: Int16s
    inputs: Ints
    bid_sums: Float32s
    situation_sums: Int16s
    card_sums: Int16s
    outputs: Float32s
    odds: Float32s
    """For each bid, the chance of each outcome."""
