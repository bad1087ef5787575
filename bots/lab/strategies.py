"""A strategy is a function of one seat's view and a seed, which gives a move or its text."""

import reprlib
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

import bots
from bots.lab import baselines
from euchre import Move, View

Strategy = Callable[[View, int], Move | str]

BUILT_IN: dict[str, Strategy] = {
    **{level: partial(bots.choose, level) for level in bots.LEVELS},
    **{name: partial(baselines.choose, player) for name, player in baselines.IN_KERNEL.items()},
    "search": baselines.plain_search,
}


class BadStrategy(ValueError):
    pass


def find(name: str) -> Strategy:
    if name in BUILT_IN:
        return BUILT_IN[name]
    why = ""
    if "." in name or ":" in name:
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        try:
            strategy: Strategy = resolve_name(name)
        except Exception as fault:
            why = f" ({type(fault).__name__}: {' '.join(str(fault).split())})"
        else:
            if callable(strategy):
                return strategy
    raise BadStrategy(
        f"{reprlib.repr(name)} is not a strategy{why}. Use {', '.join(BUILT_IN)}, "
        "or your own as module:function."
    )


def partners(team: str) -> tuple[str, str]:
    """`A` is two of the same, and `A+C` one of each."""
    first, plus, second = team.partition("+")
    names = first, second if plus else first
    for name in names:
        find(name)
    return names
