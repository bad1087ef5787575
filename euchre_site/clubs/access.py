"""Who may see a club or a night, and who may run it. To anyone else, it does not exist."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from euchre_site.clubs.models import Club, Member, Night
from tables.infra.refusals import Refusal


def members_of(club_id: int) -> QuerySet[Member]:
    return Member.objects.filter(club=club_id, status=Member.Status.MEMBER)


def memberships_of(player_id: int | None) -> QuerySet[Member]:
    found = Member.objects.filter(status=Member.Status.MEMBER, club__closed_at=None)
    return found.filter(player=player_id).select_related("club", "player")


def member(club_id: int, player_id: int | None) -> Member:
    if found := memberships_of(player_id).filter(club=club_id).first():
        return found
    raise Refusal("not_found", "There is no such club, or you are not signed in as its member.")


def organizer(club_id: int, player_id: int | None) -> Member:
    return check_organizer(member(club_id, player_id))


def is_member(viewer: Member | None) -> bool:
    return viewer is not None and viewer.status == Member.Status.MEMBER


def is_organizer(viewer: Member | None) -> bool:
    return viewer is not None and viewer.organizer and is_member(viewer)


def check_organizer(viewer: Member | None) -> Member:
    if viewer is None or not is_organizer(viewer):
        raise Refusal("forbidden", "Only an organizer of the club can do this.")
    return viewer


def night(night_id: int, player_id: int | None) -> tuple[Night, Member | None]:
    """The night, and the viewer's row in its club. A stranger at an open night has none."""
    found = Night.objects.filter(pk=night_id, club__closed_at=None).select_related("club").first()
    if found:
        viewer = found.club.members.filter(player=player_id).select_related("player").first()
        if _may_see(found, viewer):
            return found, viewer
    raise Refusal("not_found", "There is no such night, or you are not signed in to its club.")


def _may_see(night: Night, viewer: Member | None) -> bool:
    status = viewer and viewer.status
    if status == Member.Status.MEMBER:
        return True
    if status == Member.Status.REMOVED:
        return False
    if night.open_to_all and night.club.listed:
        return True
    return status == Member.Status.VISITOR and night.attendances.filter(member=viewer).exists()


def lock(club_id: int) -> Club:
    """Take this first in a transaction that changes the club's members or its table."""
    return Club.objects.select_for_update(no_key=True).get(pk=club_id)


@contextmanager
def as_organizer(viewer: Member) -> Iterator[Club]:
    """Locks the club, and then checks again: two organizers may be removing each other."""
    with transaction.atomic():
        club = lock(viewer.club_id)
        organizer(club.pk, viewer.player_id)
        yield club
