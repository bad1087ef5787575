"""Random numbers with no state: each is a hash of the one before, so any can be had again."""

import numpy as np

from bots.kernel.bits import count, nth
from bots.kernel.jit import inner


@inner
def random_from(seed: int) -> int:
    """62 random bits, by the SplitMix64 mixer."""
    mixed = np.uint64(seed) + np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ (mixed >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64((mixed ^ (mixed >> np.uint64(31))) >> np.uint64(2))  # type: ignore[return-value]


@inner
def random_below(random_bits: int, limit: int) -> int:
    """From 0 to `limit` - 1: the top 32 bits, as a fraction of the limit."""
    return ((random_bits >> 30) * limit) >> 32


@inner
def random_member(random_bits: int, members: int) -> int:
    return nth(members, random_below(random_bits, count(members)))
