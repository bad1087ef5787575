"""Time for which the server was down is charged to nobody."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Least
from django.utils import timezone

from tables.models import Process, Pulse, Table

_BEAT = timedelta(seconds=1)
_OUTAGE = timedelta(seconds=3)
# Browsers take a few seconds to notice that the server is back.
_TIME_TO_RECONNECT = timedelta(seconds=10)


def forgive() -> None:
    """Move the pulse on. If it had stopped, put every deadline back by as long."""
    pulse, _ = Pulse.objects.get_or_create(pk=1)
    now = timezone.now()
    gap = now - pulse.at
    if gap < _BEAT:
        return
    with transaction.atomic():
        # Of several processes that come back together, one wins this and the others wait for it.
        if not Pulse.objects.filter(pk=1, at=pulse.at).update(at=now) or gap < _OUTAGE:
            return
        Process.objects.update(beat_at=Least(F("beat_at") + gap, now))
        # A table that has moved since the outage ended must not wait it out again for a lost task.
        waited = Least(Value(gap), Value(now) - F("changed_at"))
        Table.objects.filter(due_at__isnull=False).update(
            due_at=F("due_at") + waited,
            turn_began_at=now,
            turn_ends_at=F("turn_ends_at") + gap + _TIME_TO_RECONNECT,
            paused_at=F("paused_at") + gap,
            resumed_at=now,
            version=F("version") + 1,
        )
