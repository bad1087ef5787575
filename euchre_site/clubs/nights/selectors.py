"""Reads of a night. None of these changes anything."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet

from euchre.seats import SEATS
from euchre_site.clubs import standings as ranking
from euchre_site.clubs.models import Member, Night, Place, Round, RoundTable
from tables import Ending


def standings(night: Night) -> list[tuple[Member, ranking.Row]]:
    """Everyone who has been seated or has rested, best first."""
    places = list(Place.objects.filter(round__night=night).select_related("round"))
    # A rest in a round that nobody has played is worth no more than a seat in it.
    played = {place.round_id for place in places if place.points is not None}
    rows = ranking.night(
        ranking.Part(
            player=place.member_id,
            round=place.round.number,
            rested=place.table_id is None and place.round_id in played,
            points=place.points,
            won=place.won,
            loners=place.loners,
        )
        for place in places
    )
    members = Member.objects.select_related("player").in_bulk([row.player for row in rows])
    return [(members[row.player], row) for row in rows]


def latest_round(night: Night) -> Round | None:
    return Round.objects.filter(night=night).last()


def place_of(night: Night, member: Member | None) -> Place | None:
    """Their place in the latest round."""
    latest = member and latest_round(night)
    if not latest:
        return None
    return latest.places.filter(member=member).select_related("table", "round").first()


def next_round_at(night: Night) -> datetime | None:
    """When the next round starts by itself, if this is the break before it."""
    if night.status != Night.Status.PLAYING or night.break_minutes is None or night.held_up:
        return None
    latest = latest_round(night)
    if not (latest and latest.finished_at):
        return None
    return max(latest.finished_at, night.active_at) + timedelta(minutes=night.break_minutes)


def tables_in_play(night: Night) -> QuerySet[RoundTable]:
    """The online tables that have no result yet."""
    return RoundTable.objects.filter(round__night=night, score__isnull=True).exclude(code="")


def rounds_with_places(night: Night) -> QuerySet[Round]:
    return Round.objects.filter(night=night).prefetch_related("tables", "places")


def seated(round: Round) -> tuple[dict[RoundTable, list[int | None]], list[int]]:
    """The members' ids as the round was seated: each table's four seats, and those who rest."""
    places = sorted((each for each in round.places.all() if not each.late), key=lambda p: p.pk)
    holder = {(place.table_id, place.seat): place.member_id for place in places}
    seats = {
        table: [holder.get((table.pk, seat)) for seat in SEATS] for table in round.tables.all()
    }
    return seats, [place.member_id for place in places if place.table_id is None]


def recorded_matches(night: Night) -> list[UUID]:
    """A match that was stopped or deserted has no record to link to."""
    finished = RoundTable.objects.filter(round__night=night, match__ending=Ending.FINISHED)
    return list(finished.values_list("match", flat=True))
