"""Keeps outsiders from a private club's tables and matches, and from the seats of any club's."""

from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import receiver

import tables
from euchre_site.clubs import access, origins, signals
from euchre_site.clubs.models import Attendance, Club, Member
from euchre_site.history.selectors import no_such_match
from euchre_site.history.signals import opening_match
from euchre_site.moderation.admission import sitting_down
from tables import Origin
from tables.infra.refusals import Refusal
from tables.models import Match

_KINDS = (origins.CLUB, origins.NIGHT)


def may_see(origin: Origin, player_id: int | None) -> bool:
    """`tables` finds this through the TABLES_GATE setting."""
    if origin.kind not in _KINDS:
        return True
    club = _club_of(origin)
    if club is None:
        return False
    if _is_member(club, player_id):
        return True
    if club.listed:
        return not club.members.filter(player=player_id, status=Member.Status.REMOVED).exists()
    if origin.kind != origins.NIGHT:
        return False
    try:
        access.night(int(origin.key), player_id)
    except Refusal:
        return False
    return True


def _club_of(origin: Origin) -> Club | None:
    field = "pk" if origin.kind == origins.CLUB else "nights"
    return Club.objects.filter(closed_at=None, **{field: origin.key}).first()


def _is_member(club: Club, player_id: int | None) -> bool:
    return access.members_of(club.pk).filter(player=player_id).exists()


@receiver(sitting_down)
def _seat_only_its_people(player_id: int, origin: Origin, **_: Any) -> None:
    if origin.kind not in _KINDS:
        return
    club = _club_of(origin)
    if club and _is_member(club, player_id):
        return
    if club and origin.kind == origins.NIGHT:
        here = Attendance.objects.filter(night=int(origin.key), checked_in=True)
        if here.filter(member__player=player_id).exclude(member__status="removed").exists():
            return
        raise Refusal("forbidden", "Check in on the night’s page before you take a seat.")
    raise Refusal("forbidden", "Only the club’s members can sit at this table.")


@receiver(opening_match)
def _hide_match(match: Match, viewer_id: int | None, **_: Any) -> None:
    """Whoever played a match keeps it, even after leaving the club."""
    if may_see(match.get_origin(), viewer_id):
        return
    if viewer_id is None or not match.tenures.filter(player=viewer_id).exists():
        raise no_such_match()


@receiver(signals.member_gone)
def _show_out(member: Member, **_: Any) -> None:
    transaction.on_commit(partial(tables.check_again, member.player_id))
