"""The bots' one door to the server: Celery tasks, and the signals that enqueue them."""

import logging
import traceback
from typing import Any

from celery import shared_task
from django.dispatch import receiver

import bots
import tables
from euchre import Move, View
from tables import By, TurnId
from tables.infra.refusals import Refusal

logger = logging.getLogger(__name__)


def fallback(view: View, seed: int) -> Move:
    """Chooses for a seat in the web process, where only Medium is light enough."""
    return _attempt("medium", view, seed) or view.legal[0]


def _attempt(level: str, view: View, seed: int) -> Move | None:
    try:
        return bots.choose(level, view, seed)
    except Exception as fault:
        # The place alone is logged, since the fault's own words might name a hidden card.
        place = "".join(traceback.format_tb(fault.__traceback__))
        logger.error("The %s bot raised %s\n%s", level, type(fault).__name__, place)
        return None


@shared_task
def play_turns(code: str, match: str, seq: int) -> None:
    """Play this turn, and go on for as long as the next one is a bot's too."""
    try:
        turn: tables.Turn | None = tables.find_turn(TurnId(code, match, seq))
        while turn and turn.level:
            # The kernel compiles once on each machine, and no ordinary table waits for that.
            ready = turn.level != "hard" or turn.patient or bots.is_warm()
            level = turn.level if ready else "medium"
            if move := _attempt(level, turn.view, turn.seed):
                turn = tables.play_bot_move(turn.id, move)
            else:
                turn = tables.play_bot_move(turn.id, fallback(turn.view, turn.seed), By.FALLBACK)
    except Refusal as refusal:
        if refusal.code == "illegal":
            logger.error("A bot chose an illegal move in match %s", match)


@shared_task
def give_hint(code: str, match: str, seq: int) -> None:
    try:
        turn = tables.find_turn(TurnId(code, match, seq))
    except Refusal:
        return
    if bots.is_warm():
        advice = bots.advise(turn.view, turn.seed)
        tables.give_hint(turn, advice.move, advice.reason)
    else:
        reason = "This is the Medium bot's choice, while the Hard bot warms up."
        tables.give_hint(turn, fallback(turn.view, turn.seed), reason)


@receiver(tables.turn_began)
def _enqueue_turn(turn: TurnId, **_: Any) -> None:
    play_turns.delay(*turn)


@receiver(tables.hint_asked)
def _enqueue_hint(turn: TurnId, **_: Any) -> None:
    give_hint.delay(*turn)
