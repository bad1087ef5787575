"""Where each of the club's four regulars sits."""

from collections.abc import Mapping

from euchre.seats import SEATS
from euchre_site.clubs import access
from euchre_site.clubs.models import Member


def of(club_id: int) -> list[Member | None]:
    regulars = access.members_of(club_id).exclude(usual_seat=None).select_related("player")
    by_seat = {member.usual_seat: member for member in regulars}
    return [by_seat.get(seat) for seat in SEATS]


def remember(club_id: int, seated: Mapping[int, Member | None]) -> None:
    """Call this under the club's lock. A seat that is not named stays with whoever has it."""
    Member.objects.filter(club=club_id, usual_seat__in=seated).update(usual_seat=None)
    for seat, member in seated.items():
        if member:
            access.members_of(club_id).filter(pk=member.pk).update(usual_seat=seat)
