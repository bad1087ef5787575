"""Acts on deadlines that have passed. It is safe to run in any number of processes at once."""

import logging
from collections.abc import Callable
from contextlib import suppress

from django import db
from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import import_string

import euchre
from tables import deadlines, signals
from tables.live import Live
from tables.models import By, Table
from tables.refusals import Refusal
from tables.services import play, presence

logger = logging.getLogger(__name__)


def sweep() -> None:
    presence.bury_dead_processes()
    due = Table.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for code, due_at in due.values_list("code", "due_at")[:200]:
        # The claim also sets the next try, in case this process dies with the work half done.
        retry_at = timezone.now() + deadlines.BOT_RETRY
        if not Table.objects.filter(code=code, due_at=due_at).update(due_at=retry_at):
            continue
        try:
            with suppress(Refusal):  # Somebody else got there first.
                _attend(code)
        except db.Error:
            raise
        except Exception:
            logger.exception("A table could not be swept")


def _attend(code: str) -> None:
    live = Live.load(code)
    began = live.table.turn_began_at
    if not (began and live.bot_on_turn):
        return
    if timezone.now() < began + deadlines.BOT_OVERDUE:
        signals.turn_began.send_robust(Table, turn=live.turn_id)
        return
    turn = play.turn_at(live)
    while turn:
        turn = play.bot_moves(turn.id, _fallback(turn), By.FALLBACK)


def _fallback(turn: play.Turn) -> euchre.Move:
    choose: Callable[[euchre.View, int], euchre.Move] = import_string(settings.TABLES_FALLBACK)
    return choose(turn.view, turn.seed)
