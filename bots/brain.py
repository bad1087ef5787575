"""Hard's two networks, as they ship: plain arrays, read without pickle."""

from functools import cache
from pathlib import Path

import numpy as np

from bots.kernel import bid_net, card_net
from bots.kernel.auction import BIDS
from bots.kernel.nets import CHOICES, Brain, Singles

WEIGHTS = Path(__file__).with_name("weights.npz")
SHAPES = {
    "bids": (bid_net.SLOTS * CHOICES + bid_net.OUTPUTS, bid_net.WIDTH),
    "cards": (card_net.SLOTS * CHOICES + 1, card_net.WIDTH),
}


@cache
def _shipped() -> tuple[Singles, Singles]:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        return arrays["bids"].astype(np.float32), arrays["cards"].astype(np.float32)


def new(networks: tuple[Singles, Singles] | None = None) -> Brain:
    """Room to think in, round the shipped networks unless others are given."""
    shared, hidden, outputs = np.zeros((3, bid_net.WIDTH), np.float32)
    odds = np.zeros((BIDS, bid_net.ENDS), np.float32)
    inputs = np.zeros(bid_net.SLOTS, np.int64)
    return Brain(*(networks or _shipped()), inputs, shared, hidden, outputs, odds)
