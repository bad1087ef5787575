"""The bots' one door to the server: Celery tasks, and the signals that enqueue them."""

import logging
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from celery import shared_task
from django.dispatch import receiver

import bots
import tables
from euchre import Move, View
from tables import By, TurnId
from tables.infra import tracebacks
from tables.infra.refusals import Refusal
from tables.infra.tasks import enqueue

logger = logging.getLogger(__name__)


def fallback(view: View, seed: int) -> Move:
    """Chooses for a seat in the web process, where only Medium is light enough."""
    return _attempt("medium", view, seed) or view.legal[0]


def _attempt(level: str, view: View, seed: int) -> Move | None:
    try:
        return bots.choose(level, view, seed)
    except Exception as fault:
        place = tracebacks.without_message(fault)
        logger.error("The %s bot raised %s\n%s", level, type(fault).__name__, place)
        return None


def _choose(turn: tables.Turn) -> tuple[Move, By]:
    assert turn.level
    # The kernel compiles once on each machine, and no ordinary table waits for that.
    ready = turn.level != "hard" or turn.patient or bots.is_warm()
    if ready and (move := _attempt(turn.level, turn.view, turn.seed)):
        return move, By.BOT
    return fallback(turn.view, turn.seed), By.FALLBACK


@shared_task
def play_turns(code: str, match: str, seq: int, *others: tuple[str, str, int]) -> None:
    """Play this turn and those at other tables, and go on while the next ones are bots' too."""
    turns = [TurnId(code, match, seq), *(TurnId(*other) for other in others)]
    faults = tables.play_bot_turns(turns, _choose)
    for at, fault in faults.items():
        if isinstance(fault, Refusal) and fault.code == "illegal":
            logger.error("A bot chose an illegal move at table %s", at)
    for fault in faults.values():
        if not isinstance(fault, Refusal):
            raise fault


@shared_task
def play_paced_turn(code: str, match: str, seq: int) -> None:
    """The same, on a queue of its own, for a table at which no person is waiting."""
    play_turns(code, match, seq)


@shared_task
def give_hint(code: str, match: str, seq: int) -> None:
    """Hints have one thread, so a second request for a turn finds the first one's answer."""
    try:
        turn = tables.find_turn(TurnId(code, match, seq))
    except Refusal:
        return
    if bots.is_warm():
        advice = _advice(turn)
        tables.give_hint(turn, advice.move, advice.reason)
    else:
        reason = "This is the Medium bot's choice, while the Hard bot warms up."
        tables.give_hint(turn, fallback(turn.view, turn.seed), reason)


@cached(LRUCache(2000), key=lambda turn: turn.id, lock=Lock())
def _advice(turn: tables.Turn) -> bots.Advice:
    return bots.advise(turn.view, turn.seed)


@receiver(tables.turn_began)
def _enqueue_turns(turns: list[TurnId], paced: bool, **_: Any) -> None:
    first, *others = turns
    enqueue(play_paced_turn if paced else play_turns, *first, *others)


@receiver(tables.hint_asked)
def _enqueue_hint(turn: TurnId, **_: Any) -> None:
    enqueue(give_hint, *turn)
