"""How tables are getting on, and who played what, for whoever keeps score of several."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import Max, OuterRef, Subquery

from tables.domain.enums import Status
from tables.models import Hand, Match, Seat, Table
from tables.services.selectors import holders, tenures_of
from tables.store import results


class SeatProgress(NamedTuple):
    player_id: int | None
    present: bool
    """Whether a person has this seat, and a socket open."""
    stand_in: bool
    claimant_id: int | None
    """Who takes this seat over from its bot at the next deal."""


class Progress(NamedTuple):
    status: Status
    hand: int
    """The hand in play, from 1. It is 0 before the first deal, and at the end the last scored."""
    score: tuple[int, int]
    seats: tuple[SeatProgress, ...]


def progress(codes: Iterable[str]) -> dict[str, Progress]:
    """Two queries for any number of tables, and no replay. An unknown code is left out."""
    deals = Hand.objects.filter(match=OuterRef("match")).values("match")
    last_deal = Subquery(deals.annotate(last=Max("number")).values("last"))
    found = Table.objects.filter(code__in=list(codes)).annotate(last_deal=last_deal)
    rows = list(found.values("id", "code", "status", "score", "last_deal", "match__last_hand"))
    seats: dict[int, list[SeatProgress]] = {row["id"]: [] for row in rows}
    for seat in Seat.objects.filter(table__in=seats).order_by("position"):
        present = seat.player_id is not None and seat.away_since is None
        seats[seat.table_id].append(
            SeatProgress(seat.player_id, present, bool(seat.stand_in), seat.claimant_id)
        )
    return {
        row["code"]: Progress(
            Status(row["status"]),
            row["match__last_hand"] or (0 if row["last_deal"] is None else row["last_deal"] + 1),
            tuple(row["score"] or (0, 0)),
            tuple(seats[row["id"]]),
        )
        for row in rows
    }


def played_hands(match: Match) -> dict[int, tuple[int, Sequence[int]]]:
    """Each person's seat in an ended match, and the scored hands, from 0, that count as theirs.

    They are those from when the person came until they gave the seat up. A no-show has none.
    """
    tenures = tenures_of(match)
    seat_of = {each.player_id: each.position for each in tenures if each.player_id is not None}
    hands: dict[int, list[int]] = {player_id: [] for player_id in seat_of}
    for number in range(len(results.result_of(match).points)):
        for each in holders(tenures, number):
            there = each.present_from is not None and each.present_from <= number
            if there and each.player_id is not None and each.position == seat_of[each.player_id]:
                hands[each.player_id].append(number)
    return {player_id: (seat, hands[player_id]) for player_id, seat in seat_of.items()}
