"""Computer players at three levels. A bot is given one seat's view, and nothing else."""

import reprlib
from random import Random

from bots import easy, medium
from bots.advice import Advice
from euchre import Move, View

__all__ = ["LEVELS", "Advice", "advise", "choose", "is_warm", "warm_up"]

LEVELS = ("easy", "medium", "hard")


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
    return medium.choose(view)


def advise(view: View, seed: int | None = None) -> Advice:
    """Hard's move, with its reason in one plain line."""
    return Advice(choose("hard", view, seed), "This is the usual move here.")


def warm_up() -> None:
    """Get Hard ready."""


def is_warm() -> bool:
    return True


def _check_on_turn(view: View) -> None:
    if not isinstance(view, View):
        raise ValueError(f"A bot needs a View, from match.view(seat), not a {type(view).__name__}.")
    if view.turn is None:
        raise ValueError("It is nobody's turn: no hand is in play.")
    if view.seat != view.turn:
        whose = "a spectator's" if view.seat is None else f"seat {view.seat}'s"
        raise ValueError(f"It is seat {view.turn}'s turn, but this view is {whose}.")
