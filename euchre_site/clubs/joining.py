"""The one way into a club."""

from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from euchre_site.clubs import access
from euchre_site.clubs.models import Club, Member
from tables.infra.links import absolute_url
from tables.infra.refusals import Refusal

MAX_MEMBERS = 500
MAX_WAITING = 200


def link_url(request: HttpRequest, club: Club) -> str:
    return absolute_url(request, reverse("club-link", args=[club.link_key]))


def admit(club: Club, player_id: int, *, status: str = Member.Status.MEMBER) -> Member:
    """Safe to repeat. It never lowers anyone's standing, and refuses someone who was removed."""
    with transaction.atomic():
        if access.lock(club.pk).closed_at:
            raise Refusal("not_found", "This club has closed.")
        member = club.members.filter(player=player_id).first()
        if member is None:
            member = Member(club=club, player_id=player_id)
        elif member.status == Member.Status.REMOVED:
            message = "An organizer removed you from this club. Ask them to let you back in."
            raise Refusal("forbidden", message)
        elif Member.rank(member.status) >= Member.rank(status):
            return member
        _check_room(club, status)
        member.status, member.joined_at = status, timezone.now()
        member.save()
        return member


def _check_room(club: Club, status: str) -> None:
    alike = club.members.filter(status=status)
    if status == Member.Status.MEMBER and alike.count() >= MAX_MEMBERS:
        raise Refusal("rate_limited", f"A club can have at most {MAX_MEMBERS} members.")
    if status == Member.Status.WAITING and alike.count() >= MAX_WAITING:
        message = f"{MAX_WAITING} people are waiting to join this club, which is the limit."
        raise Refusal("rate_limited", message)
