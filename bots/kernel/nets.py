"""Networks of one hidden layer, whose input is one choice from each of a few slots.

A network is one matrix: `CHOICES` rows for each slot, and then a row for each output.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.kernel.jit import inner
from bots.kernel.position import Ints

Singles = NDArray[np.float32]

CHOICES = 256


class Brain(NamedTuple):
    """The two networks, and room to work them in. A thread needs a Brain of its own."""

    bids: Singles
    cards: Singles
    inputs: Ints
    shared: Singles
    hidden: Singles
    outputs: Singles
    odds: Singles
    """For each bid, the chance of each outcome."""


@inner
def descend(brain: Brain, net: Singles, slots: int, outputs: int, width: int) -> None:
    """One step of learning, with `hidden` as the inputs left it and `outputs` the scaled errors."""
    hidden, blame = brain.hidden, brain.shared
    for unit in range(width):
        blame[unit] = 0
    for number in range(outputs):
        row, error = net[slots * CHOICES + number], brain.outputs[number]
        for unit in range(width):
            awake = error if hidden[unit] > 0 else np.float32(0)
            blame[unit] += awake * row[unit]
            row[unit] -= awake * hidden[unit]
    for slot in range(slots):
        row = net[slot * CHOICES + brain.inputs[slot]]
        for unit in range(width):
            row[unit] -= blame[unit]
