"""Lays out a line plot, which `parts/plot.html` draws as SVG."""

from collections.abc import Mapping, Sequence
from math import ceil, floor, log10
from typing import Any

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 350, 10, 170


def lines(
    title: str,
    series: Mapping[str, Sequence[float]],
    ends: tuple[object, object],
    *,
    including: Sequence[float] = (),
    unit: str = "",
) -> dict[str, Any] | None:
    """`ends` label the first and last points. None if there are no points."""
    if not any(series.values()):
        return None
    # One point is drawn as a level line.
    series = {name: [*values] * (2 if len(values) == 1 else 1) for name, values in series.items()}
    length = max(map(len, series.values()))
    ticks = _ticks([*including, *(value for values in series.values() for value in values)])

    def height(value: float) -> float:
        return round(_BOTTOM - (value - ticks[0]) / (ticks[-1] - ticks[0]) * (_BOTTOM - _TOP), 1)

    def points(values: Sequence[float]) -> str:
        step = (_RIGHT - _LEFT) / (length - 1)
        return " ".join(f"{_LEFT + n * step:.1f},{height(v)}" for n, v in enumerate(values))

    return {
        "title": title,
        "ticks": [(f"{tick:g}{unit}", height(tick)) for tick in ticks],
        "ends": ends,
        "lines": [
            {
                "name": name,
                "points": points(values),
                "spoken": f"from {values[0]:.4g}{unit} to {values[-1]:.4g}{unit}",
            }
            for name, values in series.items()
        ],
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
