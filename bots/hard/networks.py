"""Hard's two networks, as they ship: plain arrays, read without pickle."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from bots.kernel import bid_net, card_net
from bots.kernel.auction import BIDS
from bots.kernel.nets import CHOICES, Float32s, Int16s, Networks

WEIGHTS = Path(__file__).with_name("weights.npz")
SHAPES = {
    "bids": (bid_net.SLOTS * CHOICES + bid_net.OUTPUTS, bid_net.WIDTH),
    "cards": (card_net.SLOTS * CHOICES + 1, card_net.WIDTH),
}
_CACHE_LINE = 64


def aligned(weights: NDArray[Any], dtype: DTypeLike) -> NDArray[Any]:
    """A copy whose rows each start on a line of the processor's cache, and so are read sooner."""
    size = weights.size * np.dtype(dtype).itemsize
    memory = np.empty(size + _CACHE_LINE, np.uint8)
    copy = memory[-memory.ctypes.data % _CACHE_LINE :][:size].view(dtype).reshape(weights.shape)
    copy[:] = weights
    return copy


@cache
def _shipped() -> tuple[Float32s, Int16s]:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        return aligned(arrays["bids"], np.float32), aligned(arrays["cards"], np.int16)


def new(weights: tuple[Float32s, Int16s] | None = None) -> Networks:
    """The networks with fresh scratch arrays. The weights are the shipped ones by default."""
    return Networks(
        *(weights or _shipped()),
        inputs=np.zeros(max(bid_net.SLOTS, card_net.SLOTS), np.int64),
        bid_sums=np.zeros(bid_net.WIDTH, np.float32),
        situation_sums=np.zeros(card_net.WIDTH, np.int16),
        card_sums=np.zeros(card_net.WIDTH, np.int16),
        outputs=np.zeros(bid_net.OUTPUTS, np.float32),
        odds=np.zeros((BIDS, bid_net.OUTCOME_COUNT), np.float32),
    )
