"""Makes members of names, each with a player and a personal link."""

from collections.abc import Callable, Sequence

from django.http import HttpRequest
from limits import RateLimitItemPerHour

from euchre_site.accounts import names as player_names
from euchre_site.accounts import services, sign_in_links
from euchre_site.clubs import access, joining
from euchre_site.clubs.models import Member, PersonalLink
from tables.infra import limits
from tables.infra.refusals import Refusal

# By one organizer, and from one network. It is two of the largest clubs.
MEMBERS_AN_HOUR = RateLimitItemPerHour(1000)


def add(
    organizer: Member,
    names: Sequence[str],
    request: HttpRequest,
    secret_for: Callable[[int], str] = lambda player_id: "",
) -> list[tuple[Member, str]]:
    """All of them or none. Two of one name are two people."""
    checked = [_checked(number, name) for number, name in enumerate(names, 1)]
    with access.as_organizer(organizer) as club:
        _check_room(club.pk, len(checked))
        _count(organizer, len(checked), request)
        added = []
        for name in checked:
            player = services.create_guest(name)
            member = joining.admit(club, player.pk, status=Member.Status.MEMBER)
            member.player, member.from_roster = player, True
            member.save(update_fields=["from_roster"])
            address, digest = sign_in_links.new(request, secret_for(player.pk))
            PersonalLink.objects.create(player=player, issued_by=club, digest=digest)
            added.append((member, address))
    return added


def _checked(number: int, name: str) -> str:
    try:
        return player_names.checked(name)
    except Refusal as refusal:
        raise Refusal(refusal.code, f"Name {number}: {refusal.message}") from None


def _check_room(club_id: int, wanted: int) -> None:
    room = max(joining.MAX_MEMBERS - access.members_of(club_id).count(), 0)
    message = (
        f"A club can have {joining.MAX_MEMBERS} members. There is room for {room} more, "
        f"and this would add {wanted}."
    )
    limits.check_count(wanted - 1, room, message)


def _count(organizer: Member, wanted: int, request: HttpRequest) -> None:
    message = (
        f"One organizer, or one network, can add {MEMBERS_AN_HOUR.amount:,} members an hour. "
        "Nobody was added. Try again later."
    )
    for _ in range(wanted):
        limits.spend(MEMBERS_AN_HOUR, "roster-by", organizer.player_id, message=message)
        limits.spend(MEMBERS_AN_HOUR, "roster-at", request.META.get("REMOTE_ADDR"), message=message)
