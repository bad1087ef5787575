"""Weekly nights. Each is put on the club's own clock, so daylight saving time does not move it."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from euchre_site.clubs import access
from euchre_site.clubs.models import Club, Night, Series
from euchre_site.clubs.schedule import listings

_WEEK = timedelta(weeks=1)
_MADE_AT_ONCE = 50
_PLANNED = (
    *("name", "mode", "round_count", "rules", "movement", "extras"),
    *("open_to_all", "bell_minutes", "break_minutes"),
)


def moment(club: Club, day: date, at: time) -> datetime:
    return datetime.combine(day, at, ZoneInfo(club.zone)).astimezone(UTC)


def on_the_clock(night: Night) -> datetime:
    return night.starts_at.astimezone(ZoneInfo(night.club.zone))


def running(night: Night) -> Series | None:
    """The night's series, unless that has ended."""
    return Series.objects.filter(pk=night.series_id or 0, ended_at=None).first()


def led_by(night: Night) -> Series | None:
    """The same, if this is its latest night."""
    series = running(night)
    return None if series and series.nights.filter(pk__gt=night.pk).exists() else series


def repeat(night: Night) -> None:
    """Make every later week like this night. Call this under the club's lock."""
    series = running(night) or Series(club=night.club)
    local = on_the_clock(night)
    series.day, series.time, series.missed = local.date(), local.time(), 0
    series.plan = {name: getattr(night, name) for name in _PLANNED}
    series.save()
    night.series = series
    night.save(update_fields=["series"])


def catch_up() -> None:
    for pk, club_id in _due().values_list("pk", "club")[:_MADE_AT_ONCE]:
        advance(pk, club_id)


def advance(series_id: int, club_id: int) -> None:
    """Make the next night, if the last is over."""
    with transaction.atomic():
        club = access.lock(club_id)
        series = _due().filter(pk=series_id).first()
        if series is None:
            return
        last = series.nights.order_by("pk").last()
        if last and last.status != Night.Status.CANCELED:
            series.missed = series.missed + 1 if last.status == Night.Status.WAITING else 0
        # Only the latest unplayed night stays, since its paper scores may yet be typed in.
        series.nights.filter(status=Night.Status.WAITING).exclude(
            pk=last.pk if last else 0
        ).delete()
        series.day += _WEEK
        while (starts_at := moment(club, series.day, series.time)) <= timezone.now():
            series.day += _WEEK
        series.save()
        night = Night(club=club, series=series, starts_at=starts_at, **series.plan)
        night.open_to_all &= club.listed
        night.save()


def _due() -> QuerySet[Series]:
    live = Series.objects.filter(ended_at=None, club__closed_at=None)
    return live.exclude(Exists(Night.objects.filter(listings.to_come(), series=OuterRef("pk"))))
