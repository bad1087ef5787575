"""Acts on deadlines that have passed. It is safe to run in any number of processes at once."""

import logging
from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta

from django.conf import settings
from django.db.models import Q
from django.utils import timezone
from django.utils.module_loading import import_string

import euchre
from tables.domain import deadlines
from tables.domain.deadlines import Outage
from tables.domain.enums import Status
from tables.domain.play import Turn
from tables.infra import database, metrics
from tables.infra.refusals import Refusal
from tables.models import Table
from tables.store.commit import commit_all, request
from tables.upkeep import connections, outages

logger = logging.getLogger(__name__)

# Few enough that a sweep ends well before its silence would look like an outage.
_TABLES_A_SWEEP = 100
_JUST_AFTER_AN_OUTAGE = timedelta(minutes=1)


def sweep() -> None:
    outages.note_sweep()
    connections.drop_those_of_dead_processes()
    now, past = timezone.now(), outages.recent()
    due = Q(due_at__lte=now)
    if past and now - (ended_at := past[-1].ended_at) < _JUST_AFTER_AN_OUTAGE:
        # A clock that people are watching is put back at once, and not only when it runs out.
        ticking = Q(status=Status.PLAYING, paused_at=None, turn_ends_at__isnull=False)
        due |= ticking & Q(turn_began_at__lt=ended_at)
    codes = Table.objects.filter(due).order_by("due_at").values_list("code", flat=True)
    act_on_deadlines(codes[:_TABLES_A_SWEEP], past)


def act_on_deadlines(codes: Iterable[str], past: Sequence[Outage] = ()) -> None:
    commit_all(requests := [request(code, deadlines.act, _fallback, past) for code in codes])
    for each in requests:
        fault = each.outcome
        if isinstance(fault, Exception) and not isinstance(fault, Refusal | database.Unavailable):
            logger.error("A table could not be swept", exc_info=fault)


def _fallback(turn: Turn) -> euchre.Move:
    if turn.level:
        metrics.FALLBACK_MOVES.inc()
    choose: Callable[[euchre.View, int], euchre.Move] = import_string(settings.TABLES_FALLBACK)
    return choose(turn.view, turn.seed)
