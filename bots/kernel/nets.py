"""Networks of one hidden layer, whose input is one choice from each of a few slots.

A network is one matrix: `CHOICES` rows for each slot, and then a row for each output.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.kernel.jit import inner
from bots.kernel.position import Ints

Float32s = NDArray[np.float32]

CHOICES = 256


class Networks(NamedTuple):
    """The two networks' weights, and scratch arrays to run them. Each thread needs its own."""

    bids: Float32s
    cards: Float32s
    inputs: Ints
    shared: Float32s
    hidden: Float32s
    outputs: Float32s
    odds: Float32s
    """For each bid, the chance of each outcome."""


@inner
def gradient_step(networks: Networks, net: Float32s, slots: int, outputs: int, width: int) -> None:
    """One step of learning, with `hidden` as the inputs left it and `outputs` the scaled errors."""
    hidden, gradient = networks.hidden, networks.shared
    for unit in range(width):
        gradient[unit] = 0
    for number in range(outputs):
        row, error = net[slots * CHOICES + number], networks.outputs[number]
        for unit in range(width):
            active = error if hidden[unit] > 0 else np.float32(0)
            gradient[unit] += active * row[unit]
            row[unit] -= active * hidden[unit]
    for slot in range(slots):
        row = net[slot * CHOICES + networks.inputs[slot]]
        for unit in range(width):
            row[unit] -= gradient[unit]
