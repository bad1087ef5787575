"""A night as an iCalendar file. A weekly one repeats on the clock of the club's zone."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils import timezone
from icalendar import Alarm, Calendar, Event

from euchre_site.clubs.models import Night
from euchre_site.clubs.schedule import reminders, weekly
from tables.infra.links import absolute_url

_A_ROUND = timedelta(minutes=25)
_ZONE_RULES_FOR = timedelta(days=10 * 365)
_SEQUENCE_BEGAN = datetime(2026, 1, 1, tzinfo=UTC)


def of(request: HttpRequest, night: Night, *, every_week: bool) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Euchre Hall//Club nights//EN")
    calendar.add("version", "2.0")
    starts = weekly.on_the_clock(night)
    own = _event(request, night, starts, night.get_absolute_url())
    key, events = f"night-{night.pk}", [own]
    if every_week and (series := weekly.led_by(night)):
        usual = datetime.combine(series.day, series.time, ZoneInfo(night.club.zone))
        # Each week's night has a page of its own, and the club's page leads to it.
        planned = Night(club=night.club, **series.plan)
        weeks = _event(request, planned, usual, night.club.get_absolute_url())
        weeks.add("rrule", {"freq": "weekly"})
        own.add("recurrence-id", usual)
        as_usual = (starts, night.name, night.mode) == (usual, planned.name, planned.mode)
        key, events = f"series-{series.pk}", [weeks] if as_usual else [weeks, own]
    for event in events:
        event.add("uid", f"{key}@{urlsplit(absolute_url(request, '/')).hostname}")
        calendar.add_component(event)
    first_day = starts.date() - timedelta(days=366)
    calendar.add_missing_timezones(first_date=first_day, last_date=first_day + _ZONE_RULES_FOR)
    return bytes(calendar.to_ical())


def _event(request: HttpRequest, night: Night, starts: datetime, path: str) -> Event:
    now, url = timezone.now(), absolute_url(request, path)
    how = "with real cards" if night.mode == Night.Mode.CARDS else "online"
    event = Event()
    event.add("summary", f"{night.club.name}: {night.name or 'Euchre night'}")
    event.add("description", f"Euchre {how}. {url}")
    event.add("url", url)
    event.add("dtstart", starts)
    event.add("duration", night.round_count * _A_ROUND)
    event.add("dtstamp", now)
    # A calendar replaces its copy only with one whose number is higher.
    event.add("sequence", max(0, (now - _SEQUENCE_BEGAN) // timedelta(seconds=10)))
    if night.status == Night.Status.CANCELED:
        event.add("status", "CANCELLED")
    else:
        event.add_component(_alarm(night))
    return event


def _alarm(night: Night) -> Alarm:
    """The site's own reminder, for those who get no notifications from it."""
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", night.name or "Euchre night")
    cards = night.mode == Night.Mode.CARDS
    alarm.add("trigger", -(reminders.AHEAD_WITH_CARDS if cards else reminders.AHEAD))
    return alarm
