"""Acts on deadlines that have passed. It is safe to run in any number of processes at once."""

import logging
from collections.abc import Callable
from contextlib import suppress

from django import db
from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import import_string

import euchre
from tables import deadlines, metrics, signals
from tables.deadlines import Deadline, Due
from tables.editing import editing
from tables.live import Live
from tables.models import By, Ending, Kind, StandIn, Table
from tables.refusals import Refusal
from tables.services import matches, outages, play, presence, seating, seats

logger = logging.getLogger(__name__)

# Few enough that a sweep ends well before its silence would look like an outage.
_TABLES_A_SWEEP = 50


def sweep() -> None:
    outages.forgive()
    presence.bury_dead_processes()
    due = Table.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for code, due_at in due.values_list("code", "due_at")[:_TABLES_A_SWEEP]:
        # The claim also sets the next try, in case this process dies with the work half done.
        retry_at = timezone.now() + deadlines.BOT_RETRY
        if not Table.objects.filter(code=code, due_at=due_at).update(due_at=retry_at):
            continue
        try:
            with suppress(Refusal):  # Somebody else got there first.
                attend(code)
        except db.Error:
            raise
        except Exception:
            logger.exception("A table could not be swept")


def attend(code: str) -> None:
    live = Live.load(code)
    if (deadline := _passed(live)) and deadline.what is Due.BOT:
        _rouse_bot(live)
        return
    with editing(code) as live:
        while (deadline := _passed(live)) and deadline.what is not Due.BOT:
            _act(live, deadline)


def _passed(live: Live) -> Deadline | None:
    deadline = deadlines.earliest(live)
    return deadline if deadline and deadline.at <= timezone.now() else None


def _act(live: Live, deadline: Deadline) -> None:
    seat = deadline.seat
    match deadline.what:
        case Due.TIMEOUT:
            play.time_out(live, _fallback(play.turn_at(live)))
        case Due.STAND_IN:
            assert seat
            seat.stand_in = StandIn.AWAY
            seat.save()
            if seat is live.on_turn:
                live.table.turn_began_at = timezone.now()
        case Due.FREE_SEAT:
            assert seat
            seating.vacate(live, seat)
        case Due.NEW_HOST:
            seats.hand_over(live)
        case Due.BEGIN:
            matches.begin(live)
        case Due.CLOSE:
            matches.close(live, Ending.DESERTED)


def _rouse_bot(live: Live) -> None:
    began = live.table.turn_began_at
    daily = live.table.kind == Kind.DAILY
    patience = deadlines.DAILY_BOT_OVERDUE if daily else deadlines.BOT_OVERDUE
    if began and timezone.now() < began + patience and not live.worker_was_missed:
        signals.turn_began.send_robust(Table, turn=live.turn_id)
        return
    turn = play.turn_at(live)
    while turn:
        metrics.FALLBACK_MOVES.inc()
        turn = play.bot_moves(turn.id, _fallback(turn), By.FALLBACK)


def _fallback(turn: play.Turn | None) -> euchre.Move:
    assert turn
    choose: Callable[[euchre.View, int], euchre.Move] = import_string(settings.TABLES_FALLBACK)
    return choose(turn.view, turn.seed)
