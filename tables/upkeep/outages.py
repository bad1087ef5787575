"""Notices when no web process has been at work, so that the time is charged to nobody."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Least
from django.utils import timezone

from tables.domain import clocks, deadlines
from tables.models import LastSweep, Outage, Process

_NOTED_EVERY = timedelta(seconds=1)
_OUTAGE = timedelta(seconds=3)


def note_sweep() -> None:
    """Record that a process is at work. A long gap since the last time was an outage."""
    last, _ = LastSweep.objects.get_or_create(pk=1)
    now = timezone.now()
    gap = now - last.at
    if gap < _NOTED_EVERY:
        return
    with transaction.atomic():
        # Of several processes that come back together, one wins this and the others wait for it.
        if not LastSweep.objects.filter(pk=1, at=last.at).update(at=now) or gap < _OUTAGE:
            return
        Process.objects.update(beat_at=Least(F("beat_at") + gap, now))
        # No table goes this long without being swept.
        Outage.objects.filter(ended_at__lt=last.at - 2 * clocks.PRIVATE_TABLE_KEPT).delete()
        Outage.objects.create(began_at=last.at, ended_at=now)


def recent() -> list[deadlines.Outage]:
    """Oldest first. Each table puts its own deadlines back when it is next swept."""
    found = Outage.objects.order_by("ended_at").values_list("began_at", "ended_at")
    return [deadlines.Outage(*each) for each in found]
