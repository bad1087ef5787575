"""Opening a table, and who sits where."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from euchre import Rules
from tables.editing import editing
from tables.live import Live
from tables.models import Level, Seat, Status, Table, Tenure, Visibility
from tables.refusals import Refusal

ME, OPEN = "me", "open"


def open_table(
    host_id: int,
    seats: Sequence[str],
    *,
    rules: Rules | None = None,
    visibility: str = Visibility.PRIVATE,
    turn_seconds: int | None = None,
    rated: bool = False,
) -> Table:
    """Each of the four `seats` is ME, OPEN or a bot's level."""
    with transaction.atomic():
        table = Table.objects.create(
            host_id=host_id,
            rules=(rules or Rules()).to_json(),
            visibility=visibility,
            turn_seconds=turn_seconds,
            rated=rated,
        )
        Seat.objects.bulk_create(
            Seat(
                table=table,
                position=position,
                player_id=host_id if wish == ME else None,
                level="" if wish in (ME, OPEN) else wish,
                away_since=table.created_at if wish == ME else None,
            )
            for position, wish in enumerate(seats)
        )
    return table


def sit(code: str, player_id: int, position: int) -> None:
    """Take an open seat, giving up any other at this table."""
    with editing(code) as live:
        seat, own = live.seats[position], live.seat_of(player_id)
        if seat is own:
            return
        if live.table.status == Status.PLAYING:
            raise Refusal("forbidden", "The match has begun, so the seats are settled.")
        if not seat.is_open:
            raise Refusal("seat_taken", "That seat is taken. Choose an open one.")
        if own:
            assign(live, own)
        assign(live, seat, player_id=player_id)


def leave(code: str, player_id: int) -> None:
    """Give up a seat for good. In a match, a bot takes it over."""
    with editing(code) as live:
        seat = seat_or_refuse(live, player_id)
        playing = live.table.status == Status.PLAYING
        assign(live, seat, level=Level.MEDIUM if playing else "")
        if not live.people:
            live.table.status = Status.CLOSED
        elif live.table.host_id == player_id:
            live.table.host_id = live.people[0].player_id


def show_new_name(player_id: int) -> None:
    seats = Seat.objects.filter(player_id=player_id).exclude(table__status=Status.CLOSED)
    for code in seats.values_list("table__code", flat=True):
        with editing(code):
            pass


def seat_or_refuse(live: Live, player_id: int | None) -> Seat:
    if seat := live.seat_of(player_id):
        return seat
    raise Refusal("forbidden", "You are watching this table. Only its players can do that.")


def assign(live: Live, seat: Seat, *, player_id: int | None = None, level: str = "") -> None:
    """Give a seat to a person, to a bot, or to nobody."""
    seat.player_id, seat.level = player_id, level
    away = player_id is not None and not live.table.connections.filter(player=player_id).exists()
    seat.away_since = timezone.now() if away else None
    seat.save()
    if live.progress and live.table.status == Status.PLAYING:
        Tenure.objects.create(
            match_id=live.progress.match_id,
            position=seat.position,
            player_id=player_id,
            level=level,
            first_hand=len(live.progress.game.scored),
        )
