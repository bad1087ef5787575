"""Reads. None of these changes anything."""

from collections.abc import Sequence

import msgspec
from django.db.models import F, Prefetch, Q, QuerySet

from euchre import Record
from tables.domain.enums import Status, Visibility
from tables.domain.occupants import describe_occupant
from tables.domain.state import TableState
from tables.models import Connection, Match, Seat, Table, Tenure
from tables.store import results, rows


def is_open(code: str) -> bool:
    return Table.objects.filter(code=code).exclude(status=Status.CLOSED).exists()


def tables_of(player_id: int) -> QuerySet[Table]:
    """The unfinished tables at which this player has a seat, the latest first."""
    return _unfinished().filter(seats__player=player_id).order_by("-changed_at")


def finished_tables_of(player_id: int) -> QuerySet[Table]:
    """Those whose match is over, and at which this player still has a seat, the latest first."""
    return _with_seats(Status.FINISHED).filter(seats__player=player_id).order_by("-changed_at")


def tables_expecting(player_id: int) -> QuerySet[Table]:
    """Those where a bot's seat is kept for this player, or is theirs from the next deal."""
    held = Seat.objects.filter(Q(kept_for=player_id) | Q(claimant=player_id))
    tables = _with_seats(Status.PLAYING, Status.FINISHED).filter(id__in=held.values("table"))
    return tables.exclude(seats__player=player_id).order_by("-changed_at")


def count_playing() -> int:
    """How many people are in their seats just now, at tables of every kind."""
    seated = Connection.objects.filter(table__seats__player=F("player"))
    return seated.values("player").distinct().count()


def public_tables() -> QuerySet[Table]:
    """Those that are waiting come first, and then the newest."""
    return _unfinished().filter(visibility=Visibility.PUBLIC).order_by("-status", "-id")


def _unfinished() -> QuerySet[Table]:
    return _with_seats(Status.WAITING, Status.PLAYING)


def _with_seats(*statuses: Status) -> QuerySet[Table]:
    seats = Seat.objects.select_related("player").order_by("position")
    tables = Table.objects.filter(status__in=statuses)
    return tables.prefetch_related(Prefetch("seats", seats))


def outline(table: Table) -> TableState:
    """A table from one of the lists above, with its seats but no match."""
    seats = [
        {name: getattr(seat, name) for name in rows.SEAT_COLUMNS} | {"name": seat.name}
        for seat in table.seats.all()
    ]
    fields = {name: getattr(table, name) for name in rows.TABLE_COLUMNS}
    return msgspec.convert(fields | {"seats": seats}, TableState)


def tenures_of(match: Match) -> list[Tenure]:
    return list(match.tenures.select_related("player").order_by("first_hand", "position"))


def holders(tenures: Sequence[Tenure], hand: int) -> list[Tenure]:
    """Who was dealt each seat's cards in this hand."""
    return list({each.position: each for each in tenures if each.first_hand <= hand}.values())


def record_of(match: Match) -> Record:
    """The record of a finished match."""
    log, held = results.replay(match), tenures_of(match)
    seats = [
        [describe_occupant(each.position, each.level, each.name) for each in holders(held, number)]
        for number in range(len(log.by))
    ]
    return Record(log.game, seats, log.by, id=str(match.id), shuffle=match.shuffle)
