"""Shared ranks, and points that may be fractions."""

from collections.abc import Mapping
from fractions import Fraction
from math import floor

Merit = tuple[float, ...]


def shown(points: Fraction | int) -> float:
    """To two decimals, a half going up. A whole number is an int, and so is written as one."""
    hundredths = floor(points * 100 + Fraction(1, 2))
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def ranks(merits: Mapping[int, Merit]) -> dict[int, int]:
    """Each player's rank, best first. Equals share one, and the next is skipped: 1, 2, 2, 4."""
    first: dict[Merit, int] = {}
    order = sorted(sorted(merits), key=merits.__getitem__, reverse=True)
    return {player: first.setdefault(merits[player], n) for n, player in enumerate(order, 1)}
