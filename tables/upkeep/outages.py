"""Notices when no web process has been at work, so that the time is charged to nobody."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Greatest, Least

from tables.domain import clocks, deadlines
from tables.models import LastSweep, Outage, Process
from tables.store import clock

_NOTED_EVERY = timedelta(seconds=1)
_OUTAGE = timedelta(seconds=3)


def note_sweep() -> None:
    """Record that a process is at work. A long gap since the last time was an outage."""
    clock.synchronize()
    last, _ = LastSweep.objects.get_or_create(pk=1, defaults={"at": clock.now()})
    now = clock.now()
    gap = now - last.at
    if gap < _NOTED_EVERY:
        return
    less_skew = Greatest(F("skew") - clock.SKEW_GIVEN_BACK, Value(timedelta()))
    with transaction.atomic():
        # Of several processes that come back together, one wins this and the others wait for it.
        won = LastSweep.objects.filter(pk=1, at=last.at).update(at=now, skew=less_skew)
        if not won or gap < _OUTAGE:
            return
        Process.objects.update(beat_at=Least(F("beat_at") + gap, now))
        # No table goes this long without being swept.
        Outage.objects.filter(ended_at__lt=last.at - 2 * clocks.PRIVATE_TABLE_KEPT).delete()
        # However long all that took is part of this outage, and not the start of the next.
        Outage.objects.create(began_at=last.at, ended_at=clock.now())
        LastSweep.objects.update(at=clock.now())


def recent() -> list[deadlines.Outage]:
    """Oldest first. Each table puts its own deadlines back when it is next swept."""
    found = Outage.objects.order_by("ended_at").values_list("began_at", "ended_at")
    return [deadlines.Outage(*each) for each in found]
