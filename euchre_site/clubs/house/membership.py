"""Joining by a link, and what an organizer decides about people."""

from collections.abc import Callable

from django.db import transaction
from limits import RateLimitItemPerHour

from euchre_site.clubs import access, joining, leaving
from euchre_site.clubs.house import changes
from euchre_site.clubs.models import Club, Member
from tables.infra import limits
from tables.infra.refusals import Refusal

JOINS = RateLimitItemPerHour(30)
Status = Member.Status


def join(club: Club, player_id: int) -> Member:
    message = f"You can ask to join {JOINS.amount} clubs an hour. Try again later."
    limits.spend(JOINS, "club-joins", player_id, message=message)
    with transaction.atomic():
        status = Status.WAITING if access.lock(club.pk).needs_approval else Status.MEMBER
        member = joining.admit(club, player_id, status=status)
        changes.announce(club.pk)
    return member


def share_a_club(one_id: int, other_id: int) -> bool:
    clubs = access.memberships_of(one_id).values("club")
    return access.memberships_of(other_id).filter(club__in=clubs).exists()


def find(club_id: int, player_id: int) -> Member:
    found = Member.objects.filter(club=club_id, player=player_id).select_related("player").first()
    if found is None:
        raise Refusal("not_found", "This person is not in the club.")
    return found


def decide(organizer: Member, player_id: int, decision: str) -> Member:
    """Each of `DECISIONS` is safe to repeat."""
    with access.as_organizer(organizer) as club:
        member = find(club.pk, player_id)
        if decision not in DECISIONS:
            raise Refusal("bad_message", f"The decision must be one of {', '.join(DECISIONS)}.")
        DECISIONS[decision](member, organizer)
        changes.announce(club.pk, also=[player_id])
    return member


def _approve(member: Member, _: Member) -> None:
    if member.status not in (Status.WAITING, Status.MEMBER):
        raise Refusal("stale", "This person is no longer asking to join.")
    joining.admit(member.club, member.player_id)


def _decline(member: Member, _: Member) -> None:
    if member.status == Status.MEMBER:
        raise Refusal("stale", "This person has been let in already.")
    if member.status == Status.WAITING:
        leaving.let_go(member, Status.LEFT)


def _remove(member: Member, organizer: Member) -> None:
    if member == organizer:
        raise Refusal("bad_message", "You can’t remove yourself. Leave the club instead.")
    leaving.let_go(member, Status.REMOVED)


def _allow(member: Member, _: Member) -> None:
    Member.objects.filter(pk=member.pk, status=Status.REMOVED).update(status=Status.LEFT)


def _promote(member: Member, _: Member) -> None:
    if not access.members_of(member.club_id).filter(pk=member.pk).update(organizer=True):
        raise Refusal("stale", "Only a member can be made an organizer.")


def _demote(member: Member, _: Member) -> None:
    if not access.members_of(member.club_id).filter(organizer=True).exclude(pk=member.pk):
        raise Refusal("stale", "A club needs an organizer. Make someone else one first.")
    Member.objects.filter(pk=member.pk).update(organizer=False)


DECISIONS: dict[str, Callable[[Member, Member], None]] = {
    "approve": _approve,
    "decline": _decline,
    "remove": _remove,
    "allow": _allow,
    "promote": _promote,
    "demote": _demote,
}
