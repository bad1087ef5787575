"""Acts on deadlines that have passed. It is safe to run in any number of processes at once."""

import logging
from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.utils.module_loading import import_string

import euchre
from tables.domain import deadlines
from tables.domain.deadlines import Outage
from tables.domain.enums import Status
from tables.domain.play import Turn
from tables.infra import database, metrics, redis_status, tracebacks
from tables.infra.refusals import Refusal
from tables.infra.sql import Read
from tables.models import Table
from tables.store import clock, load
from tables.store.commit import commit_all, request
from tables.upkeep import connections, outages

logger = logging.getLogger(__name__)

_TABLES_A_SWEEP = 100
_JUST_AFTER_AN_OUTAGE = timedelta(minutes=1)
_SET_ASIDE_FOR = timedelta(hours=1)
# A table with nobody playing at it comes after every table that has somebody.
_DUE = Read(
    Table,
    ["code"],
    order=f"""NOT EXISTS (
        SELECT 1 FROM tables_seat WHERE table_id = tables_table.id AND player_id IS NOT NULL
    ), due_at LIMIT {_TABLES_A_SWEEP}""",
)


def note_and_tidy() -> None:
    outages.note_sweep()
    connections.drop_those_of_dead_processes()
    past = outages.recent()
    if past and clock.now() - (ended_at := past[-1].ended_at) < _JUST_AFTER_AN_OUTAGE:
        # A clock that people are watching is put back at once, and not only when it runs out.
        ticking = Table.objects.filter(
            status=Status.PLAYING,
            paused_at=None,
            turn_ends_at__isnull=False,
            turn_began_at__lt=ended_at,
            due_at__lt=clock.now() + _SET_ASIDE_FOR / 2,
        )
        act_on_deadlines(ticking.values_list("code", flat=True)[:_TABLES_A_SWEEP], past)


def sweep_due() -> None:
    now = connection.ops.adapt_datetimefield_value(clock.now())
    if due := _DUE.where("due_at <= %s", now):
        outages.note_sweep()  # No deadline is acted on before an outage is known.
        act_on_deadlines([row["code"] for row in due], outages.recent())


def act_on_deadlines(codes: Iterable[str], past: Sequence[Outage] = ()) -> None:
    no_workers = redis_status.is_down()
    requests = [request(code, deadlines.act, _fallback, past, no_workers) for code in codes]
    commit_all(requests)
    for each in requests:
        fault = each.outcome
        expected = isinstance(fault, Refusal | database.Unavailable)
        if isinstance(fault, load.Unreadable) or (isinstance(fault, Exception) and not expected):
            _set_aside(each.code, fault)


def _set_aside(code: str, fault: Exception) -> None:
    """No command can be run on this table, so its next sweep is put off directly."""
    Table.objects.filter(code=code).update(due_at=clock.now() + _SET_ASIDE_FOR)
    place = tracebacks.without_message(fault)
    message = "Table %s is set aside for an hour (%s). It can be closed in the admin.\n%s"
    logger.error(message, code, type(fault).__name__, place)


def _fallback(turn: Turn) -> euchre.Move:
    if turn.level:
        metrics.FALLBACK_MOVES.inc()
    choose: Callable[[euchre.View, int], euchre.Move] = import_string(settings.TABLES_FALLBACK)
    return choose(turn.view, turn.seed)
