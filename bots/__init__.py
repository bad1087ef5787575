"""Computer players at three levels. A bot is given one seat's view, and nothing else.

Hard's modules are imported on first use, so Easy and Medium never load numba or numpy.
"""

import reprlib
import threading
from random import Random
from typing import NamedTuple

from bots import easy, medium
from euchre import Move, View

__all__ = ["LEVELS", "Advice", "advise", "choose", "is_warm", "warm_up"]

LEVELS = ("easy", "medium", "hard")

_warming = threading.Lock()
_warm = threading.Event()


class Advice(NamedTuple):
    """A move, and the words that explain it to a player."""

    move: Move
    reason: str


def choose(level: str, view: View, seed: int | None = None) -> Move:
    """The move of a bot at this level. The same view and seed give the same move."""
    if level not in LEVELS:
        raise ValueError(
            f"{reprlib.repr(level)} is not a bot level. The levels are {', '.join(LEVELS)}."
        )
    _check_on_turn(view)
    if len(view.legal) == 1:
        return view.legal[0]
    if level == "easy":
        return easy.choose(view, Random(seed))
    if level == "medium":
        return medium.choose(view)
    warm_up()
    from bots import hard

    return hard.choose(view, Random(seed))


def advise(view: View, seed: int | None = None) -> Advice:
    """Hard's move after a longer think, with its reason in one plain line."""
    _check_on_turn(view)
    warm_up()
    from bots import coach

    return Advice(*coach.advise(view, Random(seed)))


def warm_up() -> None:
    """Block until Hard is ready. Other threads keep running, even through a first compile."""
    with _warming:
        if not _warm.is_set():
            from bots.kernel import cache

            cache.fill()
            from bots import hard

            hard.load_kernel()
            _warm.set()


def is_warm() -> bool:
    """Whether Hard would answer at once."""
    return _warm.is_set()


def _check_on_turn(view: View) -> None:
    if not isinstance(view, View):
        raise ValueError(f"A bot needs a View, from match.view(seat), not a {type(view).__name__}.")
    if view.turn is None:
        raise ValueError("It is nobody's turn: no hand is in play.")
    if view.seat != view.turn:
        whose = "a spectator's" if view.seat is None else f"seat {view.seat}'s"
        raise ValueError(f"It is seat {view.turn}'s turn, but this view is {whose}.")
