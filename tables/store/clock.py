"""The one time that every process of a site goes by, whatever its own host's clock says.

It is the database's clock, carried on between readings by this host's monotonic one. When the
database's clock steps back, the step is stored as `skew` and added to every later reading. So the
site's time never goes back, and a turn keeps its length. The skew is then given back a hundredth of
a second at a time. A step forward looks like an outage, and is charged to nobody.
"""

from datetime import datetime, timedelta
from time import monotonic
from typing import NamedTuple

from django.db.models import F, Value
from django.db.models.functions import Greatest, Now
from django.utils import timezone

from tables.models import LastSweep

SKEW_GIVEN_BACK = timedelta(milliseconds=10)
_READ_EVERY_SECONDS = 1
# After this long, the two clocks may just have drifted apart.
_TRUSTED_SECONDS = 30
_SLOW_READING_SECONDS = 0.5
_STEP = timedelta(seconds=1)


class _Reading(NamedTuple):
    time: datetime
    taken_at: float


_latest: _Reading | None = None


def now() -> datetime:
    """Safe on the event loop. Call `synchronize` before anything is decided by it."""
    if (reading := _latest) is None:
        return timezone.now()
    return reading.time + timedelta(seconds=monotonic() - reading.taken_at)


def synchronize() -> None:
    """Read the database's clock, unless that has only just been done."""
    global _latest
    began = monotonic()
    age = began - _latest.taken_at if _latest else float("inf")
    if age < _READ_EVERY_SECONDS:
        return
    expected = now() if age < _TRUSTED_SECONDS else None
    wall, skew, last_sweep = _read()
    if expected and monotonic() - began > _SLOW_READING_SECONDS:
        return
    at_least = expected or last_sweep
    if wall + skew < at_least - _STEP:
        skew = at_least - wall
        LastSweep.objects.update(skew=Greatest(F("skew"), Value(skew)))
    _latest = _Reading(wall + skew, monotonic())


def _read() -> tuple[datetime, timedelta, datetime]:
    rows = LastSweep.objects.annotate(wall=Now()).values_list("wall", "skew", "at")
    if not (found := list(rows)):
        LastSweep.objects.bulk_create([LastSweep(pk=1, at=Now())], ignore_conflicts=True)
        found = list(rows.all())
    return found[0]
