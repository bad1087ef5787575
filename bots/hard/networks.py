"""Hard's two networks, as they ship: plain arrays, read without pickle."""

from functools import cache
from pathlib import Path

import numpy as np

from bots.kernel import bid_net, card_net
from bots.kernel.auction import BIDS
from bots.kernel.nets import CHOICES, Float32s, Networks

WEIGHTS = Path(__file__).with_name("weights.npz")
SHAPES = {
    "bids": (bid_net.SLOTS * CHOICES + bid_net.OUTPUTS, bid_net.WIDTH),
    "cards": (card_net.SLOTS * CHOICES + 1, card_net.WIDTH),
}


@cache
def _shipped() -> tuple[Float32s, Float32s]:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        return arrays["bids"].astype(np.float32), arrays["cards"].astype(np.float32)


def new(weights: tuple[Float32s, Float32s] | None = None) -> Networks:
    """The networks with fresh scratch arrays. The weights are the shipped ones by default."""
    shared, hidden, outputs = np.zeros((3, bid_net.WIDTH), np.float32)
    odds = np.zeros((BIDS, bid_net.OUTCOME_COUNT), np.float32)
    inputs = np.zeros(bid_net.SLOTS, np.int64)
    return Networks(*(weights or _shipped()), inputs, shared, hidden, outputs, odds)
