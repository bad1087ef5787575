"""Tells open pages that a night has changed. The frame says no more, so they read it again."""

from django.db.models import Q

from euchre_site.clubs.models import Attendance, Member, Night
from euchre_site.notifications import news


def announce(night: Night) -> None:
    """To its people and its organizers, after the commit."""
    came = Q(pk__in=Attendance.objects.filter(night=night).values("member"))
    people = Member.objects.filter(came | Q(organizer=True), club=night.club_id)
    people = people.exclude(status__in=[Member.Status.LEFT, Member.Status.REMOVED])
    news.send(people.values_list("player", flat=True), {"type": "night", "night": night.pk})


def rearranged(night: Night) -> None:
    """Something that seating depends on has changed, so a round that was held up may start."""
    if night.held_up:
        night.held_up = ""
        night.save(update_fields=["held_up"])
    announce(night)
