"""The ways out of a club, and the end of one."""

from django.db import transaction
from django.utils import timezone

from euchre_site.clubs import access, signals
from euchre_site.clubs.models import Club, Member


def let_go(member: Member, status: str) -> None:
    """Safe to repeat. The row stays, since scores point to it."""
    with transaction.atomic():
        club = access.lock(member.club_id)
        member.refresh_from_db()
        if member.status in (status, Member.Status.REMOVED):
            return
        member.status, member.organizer, member.usual_seat = status, False, None
        member.save()
        signals.member_gone.send(None, member=member)
        _keep_an_organizer(club)


def leave_all(player_id: int) -> None:
    for member in Member.objects.filter(player=player_id).order_by("club"):
        let_go(member, Member.Status.LEFT)


def heir(club_id: int) -> Member | None:
    """The longest-standing member, but last of all a pasted name whose link was never opened."""
    others = access.members_of(club_id).filter(organizer=False, player__is_active=True)
    never_came = others.filter(from_roster=True, player__last_login=None)
    in_order = others.select_related("player").order_by("joined_at", "pk")
    return in_order.exclude(pk__in=never_came).first() or in_order.first()


def _keep_an_organizer(club: Club) -> None:
    if club.closed_at or access.members_of(club.pk).filter(organizer=True).exists():
        return
    if successor := heir(club.pk):
        club.members.filter(pk=successor.pk).update(organizer=True)
    else:
        close(club.pk)


def close(club_id: int) -> None:
    with transaction.atomic():
        club = access.lock(club_id)
        if club.closed_at is None:
            club.closed_at, club.listed, club.call_url = timezone.now(), False, ""
            club.save()
            signals.club_closed.send(None, club=club)
