"""The bots' one door to the server: Celery tasks, and the signals that enqueue them."""

import logging
from typing import Any

from celery import shared_task
from django.dispatch import receiver

import bots
from euchre import Move, View
from tables import signals
from tables.live import TurnId
from tables.refusals import Refusal
from tables.services import play

logger = logging.getLogger(__name__)


def fallback(view: View, seed: int) -> Move:
    """Chooses for a seat in the web process, where only Medium is light enough."""
    return bots.choose("medium", view, seed)


@shared_task
def play_turns(code: str, match: str, seq: int) -> None:
    """Play this turn, and go on for as long as the next one is a bot's too."""
    try:
        turn: play.Turn | None = play.find_turn(TurnId(code, match, seq))
        while turn and turn.level:
            turn = play.bot_moves(turn.id, _choose(turn.level, turn))
    except Refusal as refusal:
        if refusal.code == "illegal":
            logger.error("A bot chose an illegal move in match %s", match)


def _choose(level: str, turn: play.Turn) -> Move:
    # The kernel compiles once on each machine, and no table waits for that.
    if level == "hard" and not bots.is_warm():
        level = "medium"
    return bots.choose(level, turn.view, turn.seed)


@shared_task
def give_hint(code: str, match: str, seq: int) -> None:
    try:
        turn = play.find_turn(TurnId(code, match, seq))
    except Refusal:
        return
    if bots.is_warm():
        advice = bots.advise(turn.view, turn.seed)
        play.give_hint(turn, advice.move, advice.reason)
    else:
        reason = "This is the Medium bot's choice, while the Hard bot warms up."
        play.give_hint(turn, fallback(turn.view, turn.seed), reason)


@receiver(signals.turn_began)
def _enqueue_turn(turn: TurnId, **_: Any) -> None:
    play_turns.delay(*turn)


@receiver(signals.hint_asked)
def _enqueue_hint(turn: TurnId, **_: Any) -> None:
    give_hint.delay(*turn)
