"""What an organizer does to the schedule: to one night, or to every week's."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from euchre_site.clubs import access
from euchre_site.clubs.models import Member, Night, Series
from euchre_site.clubs.nights import planning
from euchre_site.clubs.nights.locking import locked_by
from euchre_site.clubs.schedule import weekly
from tables.infra.refusals import Refusal


def plan(organizer: Member, fields: dict[str, Any], every_week: bool) -> Night:
    """The same form sent twice makes one night."""
    access.check_organizer(organizer)
    with transaction.atomic():
        club = access.lock(organizer.club_id)
        night = club.nights.filter(status=Night.Status.WAITING, **fields).first()
        night = night or planning.create(organizer, **fields)
        if every_week and not weekly.running(night):
            weekly.repeat(night)
        return night


def change(organizer: Member, night: Night, fields: dict[str, Any], every_week: bool) -> Night:
    with transaction.atomic():
        access.lock(night.club_id)
        night = planning.change(organizer, night, **fields)
        if every_week:
            if weekly.running(night) and not weekly.led_by(night):
                message = "A later night is planned already. Change that one for every week."
                raise Refusal("stale", message)
            weekly.repeat(night)
        return night


def cancel(organizer: Member, night: Night) -> None:
    """If it is weekly, the next week's takes its place."""
    planning.cancel(organizer, night)
    if night.series_id:
        weekly.advance(night.series_id, night.club_id)


def end_series(organizer: Member, night: Night) -> None:
    """Its nights to come are canceled. One that has begun goes on."""
    access.check_organizer(organizer)
    with transaction.atomic():
        access.lock(night.club_id)
        series = Series.objects.filter(pk=night.series_id or 0, ended_at=None)
        unplayed = Night.objects.filter(series__in=series, pk__gte=night.pk)
        for each in unplayed.filter(status=Night.Status.WAITING):
            with locked_by(organizer, each) as fresh:
                if fresh.status == Night.Status.WAITING:
                    planning.cancel(organizer, fresh)
        series.update(ended_at=timezone.now())
