"""One push before a night, to those of its people who have asked for reminders."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import dateformat, timezone

from euchre_site.clubs.models import Member, Night
from euchre_site.clubs.schedule import listings, weekly
from euchre_site.notifications import push
from euchre_site.notifications.models import Topic

AHEAD = timedelta(minutes=30)
# People have to get to a hall.
AHEAD_WITH_CARDS = timedelta(hours=2)


def send_due() -> None:
    for night in _due().select_related("club"):
        with transaction.atomic():
            # Of the processes that have found it, one alone gets to mark it.
            unchanged = Night.objects.filter(
                pk=night.pk, starts_at=night.starts_at, status=night.status, reminded_at=None
            )
            if unchanged.update(reminded_at=timezone.now()):
                _remind(night)


def _due() -> QuerySet[Night]:
    now = timezone.now()
    near = Q(starts_at__lte=now + AHEAD) | Q(
        mode=Night.Mode.CARDS, starts_at__lte=now + AHEAD_WITH_CARDS
    )
    waiting = Night.objects.filter(status=Night.Status.WAITING, club__closed_at=None)
    found = waiting.filter(near, starts_at__gt=now, reminded_at=None)
    return found.exclude(series__missed__gte=listings.DORMANT_AFTER)


def _remind(night: Night) -> None:
    came = night.attendances.filter(checked_in=True).values("member")
    theirs = Q(status=Member.Status.MEMBER) | Q(status=Member.Status.VISITOR, pk__in=came)
    at = dateformat.format(weekly.on_the_clock(night), "g:i A T")
    push.send(
        night.club.members.filter(theirs).values_list("player", flat=True),
        Topic.CLUB_NIGHT,
        title=night.club.name,
        body=f"{night.name or 'Euchre night'} starts at {at}.",
        url=night.get_absolute_url(),
    )
