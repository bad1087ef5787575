"""Writes each match of a club's table into its tally, exactly once."""

from collections import Counter

from django.db import transaction

import tables
from euchre.seats import partner_of, team_of
from euchre_site.clubs import access, origins
from euchre_site.clubs.models import Club, Member, TallyLine
from euchre_site.clubs.table import usual_seats
from tables import Ending
from tables.models import Match

CONSUMER = "club-tally"
_COUNTED_AT_ONCE = 20


def count_ended(club_id: int | None = None) -> None:
    waiting = tables.pending_results(CONSUMER)
    if club_id is not None:
        waiting = waiting.filter(origin__kind=origins.CLUB, origin__key__iexact=str(club_id))
    for match in waiting[:_COUNTED_AT_ONCE]:
        with tables.set_aside_on_failure(CONSUMER, match), transaction.atomic():
            found = Club.objects.filter(pk=match.get_origin().key).first()
            club = found and access.lock(found.pk)
            fresh = tables.acknowledge_result(CONSUMER, match)
            if fresh and club and match.ending == Ending.FINISHED:
                _count(club, match)


def _count(club: Club, match: Match) -> None:
    assert match.ended_at
    result = tables.result_of(match)
    seated = _members_by_seat(club, match, len(result.points))
    TallyLine.objects.bulk_create(
        TallyLine(
            match=match,
            member=member,
            seat=seat,
            partner=seated.get(partner_of(seat)),
            won=None if result.winner is None else result.winner == team_of(seat),
            practice=len(set(map(team_of, seated))) < 2,
            ended_at=match.ended_at,
        )
        for seat, member in seated.items()
    )
    later = TallyLine.objects.filter(member__club=club, ended_at__gt=match.ended_at)
    if len(seated) > 1 and not later.exists():
        usual_seats.remember(club.pk, seated)


def _members_by_seat(club: Club, match: Match, hands: int) -> dict[int, Member]:
    """A seat's result goes to the member who was dealt most of its hands. Bots take no credit."""
    tenures = tables.tenures_of(match)
    dealt = Counter(
        (holder.position, holder.player_id)
        for hand in range(hands)
        for holder in tables.holders(tenures, hand)
    )
    players = {player_id for _, player_id in dealt}
    members = {member.player_id: member for member in club.members.filter(player__in=players)}
    seated: dict[int, Member] = {}
    for (seat, player_id), _ in dealt.most_common():
        if seat not in seated and player_id in members:
            seated[seat] = members.pop(player_id)
    return seated
