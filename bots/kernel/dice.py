"""Random numbers with no state: each is a hash of the one before, so any can be had again."""

import numpy as np

from bots.kernel.bits import count
from bots.kernel.cards import nth
from bots.kernel.jit import inner


@inner
def roll(seed: int) -> int:
    """62 random bits, by the SplitMix64 mixer."""
    mixed = np.uint64(seed) + np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((mixed ^ mixed >> np.uint64(31)) >> np.uint64(2))  # type: ignore[return-value]


@inner
def below(rolled: int, limit: int) -> int:
    return (rolled >> 30) * limit >> 32


@inner
def pick(rolled: int, members: int) -> int:
    return nth(members, below(rolled, count(members)))
