"""Which nights the club's page and Home show."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.db.models import Q, QuerySet
from django.utils import timezone

from euchre_site.clubs import access
from euchre_site.clubs.models import Member, Night

# After this many weeks with no play, a weekly night neither reminds anyone nor invites strangers.
DORMANT_AFTER = 4
_LATE_START = timedelta(hours=6)
_LONGEST_PAUSE = timedelta(hours=12)
_SOON = timedelta(hours=6)
_OPEN_NIGHTS_SHOWN = 5


def to_come() -> Q:
    """Not begun but still expected, or in play."""
    now = timezone.now()
    expected = Q(status=Night.Status.WAITING, starts_at__gt=now - _LATE_START)
    return expected | Q(status=Night.Status.PLAYING, active_at__gt=now - _LONGEST_PAUSE)


def coming(club_id: int) -> QuerySet[Night]:
    """A canceled night stays until its time has passed, so that nobody comes for nothing."""
    return _nights().filter(_shown_as_coming(), club=club_id).order_by("starts_at", "pk")


def past(club_id: int) -> QuerySet[Night]:
    found = _nights().filter(club=club_id).exclude(_shown_as_coming())
    return found.exclude(status=Night.Status.CANCELED).order_by("-starts_at", "-pk")


def tonight(player_id: int | None) -> list[Night]:
    """Today's nights in this player's clubs, and any that they have come to as a visitor."""
    if player_id is None:
        return []
    now = timezone.now()
    visits = Night.objects.filter(
        attendances__member__player=player_id,
        attendances__member__status=Member.Status.VISITOR,
        attendances__checked_in=True,
    )
    theirs = Q(club__in=access.memberships_of(player_id).values("club")) | Q(pk__in=visits)
    near = Q(starts_at__lt=now + timedelta(days=1)) | Q(status=Night.Status.PLAYING)
    found = _nights().filter(theirs, near, _shown_as_coming()).order_by("starts_at", "pk")
    return [night for night in found if _is_tonight(night)]


def open_to(player_id: int | None, shown: list[Night]) -> QuerySet[Night]:
    """The week's open nights, but for those already `shown`."""
    barred = Member.objects.filter(player=player_id, status=Member.Status.REMOVED)
    found = (
        _nights()
        .filter(to_come(), open_to_all=True, club__listed=True)
        .filter(starts_at__lt=timezone.now() + timedelta(weeks=1))
        .exclude(club__in=barred.values("club"))
        .exclude(series__missed__gte=DORMANT_AFTER, status=Night.Status.WAITING)
        .exclude(pk__in=[night.pk for night in shown])
        .order_by("starts_at", "pk")
    )
    return found[:_OPEN_NIGHTS_SHOWN]


def _nights() -> QuerySet[Night]:
    return Night.objects.filter(club__closed_at=None).select_related("club", "series")


def _shown_as_coming() -> Q:
    return to_come() | Q(status=Night.Status.CANCELED, starts_at__gt=timezone.now())


def _is_tonight(night: Night) -> bool:
    now, zone = timezone.now(), ZoneInfo(night.club.zone)
    today = night.starts_at.astimezone(zone).date() == now.astimezone(zone).date()
    return today or night.status == Night.Status.PLAYING or night.starts_at < now + _SOON
