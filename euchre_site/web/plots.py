"""Lays out a line plot, which `parts/plot.html` draws.

Places are percentages of the drawing, so it takes any size while its labels stay ordinary text.
"""

from collections.abc import Mapping, Sequence
from math import ceil, floor, log10
from typing import Any

_MOST_DOTS = 25


def lines(
    title: str,
    series: Mapping[str, Sequence[float]],
    ends: tuple[object, object],
    *,
    including: Sequence[float] = (),
    unit: str = "",
    note: str = "",
) -> dict[str, Any] | None:
    """`ends` label the first and last points. None if there are no points."""
    if not any(series.values()):
        return None
    length = max(map(len, series.values()))
    if length == 1:
        only = [(name, f"{values[0]:.4g}{unit}") for name, values in series.items()]
        return {"title": title, "only": only}
    ticks = _ticks([*including, *(value for values in series.values() for value in values)])

    def depth(value: float) -> float:
        return round(100 * (ticks[-1] - value) / (ticks[-1] - ticks[0]), 2)

    def line(name: str, values: Sequence[float]) -> dict[str, Any]:
        points = [(round(100 * n / (length - 1), 2), depth(v)) for n, v in enumerate(values)]
        return {
            "name": name,
            "points": " ".join(f"{x},{y}" for x, y in points),
            "dots": points if length <= _MOST_DOTS else points[-1:],
            "spoken": f"from {values[0]:.4g}{unit} to {values[-1]:.4g}{unit}",
        }

    return {
        "title": title,
        "note": note,
        "ticks": [(f"{tick:g}{unit}", depth(tick)) for tick in reversed(ticks)],
        "ends": ends,
        "lines": [line(name, values) for name, values in series.items()],
    }


def _ticks(values: Sequence[float]) -> list[float]:
    low, high = min(values), max(values)
    rough = (high - low or 4) / 4
    power = 10.0 ** floor(log10(rough))
    # Nobody scores two and a half points.
    sizes = (1, 2, 5, 10) if power == 1 else (1, 2, 2.5, 5, 10)
    step = next(size * power for size in sizes if size * power >= rough)
    first = floor(low / step)
    return [round(n * step, 6) for n in range(first, max(ceil(high / step), first + 1) + 1)]
