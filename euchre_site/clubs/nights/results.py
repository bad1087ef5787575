"""Counts each online table's match exactly once.

A match is acknowledged in the transaction that scores it, so a task that runs twice changes
nothing, and one that is lost is made up for.
"""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import QuerySet

import tables
from euchre.seats import team_of
from euchre_site.clubs import origins
from euchre_site.clubs.models import Attendance, Member, Night, Place, RoundTable
from euchre_site.clubs.nights import settling
from euchre_site.clubs.nights.locking import locked
from tables.models import Match

CONSUMER = origins.NIGHT


class Share(NamedTuple):
    """What one person has from the hands that were theirs."""

    seat: int
    points: int
    won: bool
    loners: int


def uncounted() -> QuerySet[Match]:
    return tables.pending_results(CONSUMER).select_related("table")


def count_ended() -> None:
    for match in uncounted():
        _count(match)


def catch_up(night: Night) -> None:
    """So that a table which has only just ended holds nothing up. Call it outside the lock."""
    if night.mode != Night.Mode.ONLINE:
        return
    for match in uncounted().filter(origin__key=str(night.pk)):
        _count(match)
    if settling.unplayed_tables(night):
        with locked(night) as night:
            settling.write_off_unplayed(night)


def _count(match: Match) -> None:
    with tables.set_aside_on_failure(CONSUMER, match):
        night = Night.objects.filter(pk=match.get_origin().key).first()
        if night is None:
            tables.acknowledge_result(CONSUMER, match)
            return
        with locked(night) as night:
            if not tables.acknowledge_result(CONSUMER, match) or not match.table:
                return
            table = RoundTable.objects.get(round__night=night, code=match.table.code)
            table.match = match
            if table.score is None:
                _score(night, table, match)
            table.save()
            settling.settle(night)


def _score(night: Night, table: RoundTable, match: Match) -> None:
    if match.result is None:
        # Its log could not be read, so it was closed with nothing to show.
        table.score, table.loners = [0, 0], [0, 0, 0, 0]
        return
    result = tables.result_of(match)
    table.score, table.loners = list(result.score), list(result.loners)
    shares = _shares(match)
    for member in Member.objects.filter(club=night.club_id, player__in=shares):
        _credit(night, table, member, shares[member.player_id])
    # Their claim to a bot's seat came to nothing, so they had no part in this round.
    table.places.filter(late=True, points=None).delete()
    if result.points:
        _check_out_no_shows(night, table)


def _shares(match: Match) -> dict[int, Share]:
    result, scored = tables.result_of(match), tables.replay(match).game.scored

    def share(seat: int, numbers: Sequence[int]) -> Share:
        team, hands = team_of(seat), [scored[number] for number in numbers]
        return Share(
            seat=seat,
            points=sum(hand.points[team] for hand in hands),
            won=result.score[team] > result.score[1 - team],
            loners=sum(h.maker == seat and h.alone and h.result == "march" for h in hands),
        )

    played = tables.played_hands(match)
    return {player: share(seat, hands) for player, (seat, hands) in played.items() if hands}


def _credit(night: Night, table: RoundTable, member: Member, share: Share) -> None:
    """Someone may have taken a bot's seat at the table itself, and have no place yet."""
    place, is_new = Place.objects.get_or_create(
        round=table.round,
        member=member,
        defaults={"table": table, "seat": share.seat, "late": True},
    )
    if is_new:
        Attendance.objects.get_or_create(night=night, member=member)
    # A round scores once, so a rest or a seat at another table stands.
    if place.table_id == table.pk:
        place.points, place.won, place.loners = share.points, share.won, share.loners
        place.save()


def _check_out_no_shows(night: Night, table: RoundTable) -> None:
    """All but those who have turned up since, at the table or by checking in again."""
    seats = tables.progress([table.code])[table.code].seats
    present = [seat.player_id for seat in seats if seat.present]
    missing = table.places.filter(points=None).exclude(member__player__in=present)
    night.attendances.filter(
        member__in=missing.values("member"), checked_in_at__lte=table.round.started_at
    ).update(checked_in=False)
