"""Opening and closing a table, and what its host may do there."""

from collections.abc import Sequence
from contextlib import suppress
from types import EllipsisType

from django.db import transaction
from django.db.models import QuerySet

from euchre import Rules
from tables import deadlines, limits
from tables.editing import editing
from tables.live import Live
from tables.models import Ending, Seat, Status, Table, Visibility
from tables.refusals import Refusal
from tables.services import matches, seating, seats

ME, OPEN = "me", "open"
PUBLIC_TURN_SECONDS = 30


def open_table(
    host_id: int,
    wishes: Sequence[str],
    *,
    rules: Rules | None = None,
    visibility: str = Visibility.PRIVATE,
    turn_seconds: int | EllipsisType | None = ...,
    rated: bool = False,
    starts_itself: bool = False,
) -> Table:
    """Each of the four `wishes` is ME, OPEN or a bot's level. `...` is the usual clock."""
    rules = rules or Rules()
    if turn_seconds is ...:
        turn_seconds = PUBLIC_TURN_SECONDS if rated or visibility == Visibility.PUBLIC else None
    if rated and rules != Rules():
        raise Refusal("bad_message", "A rated match is played by the standard rules.")
    if rated and turn_seconds is None:
        raise Refusal("bad_message", "A rated match needs a clock.")
    seats.admit(host_id, [], rated=rated)
    limits.check_count(
        _unfinished(host_id).count(),
        limits.TABLES_A_PLAYER,
        f"You have {limits.TABLES_A_PLAYER} tables open. Finish or leave one of them first.",
    )
    table = Table(
        opener_id=host_id,
        host_id=host_id,
        rules=rules.to_json(),
        visibility=visibility,
        turn_seconds=turn_seconds,
        rated=rated,
        starts_itself=starts_itself,
    )
    now = table.host_away_since = table.created_at
    chairs = [
        Seat(table=table, position=position, player_id=host_id, away_since=now)
        if wish == ME
        else Seat(table=table, position=position, level="" if wish == OPEN else wish)
        for position, wish in enumerate(wishes)
    ]
    deadlines.settle(Live(table, chairs), now)
    with transaction.atomic():
        table.save()
        Seat.objects.bulk_create(chairs)
    return table


def _unfinished(opener_id: int) -> QuerySet[Table]:
    return Table.objects.filter(opener=opener_id, status__in=[Status.WAITING, Status.PLAYING])


def make_room(player_id: int) -> None:
    """For a player at the limit, close the table that they have longest left alone and unrated."""
    tables = _unfinished(player_id)
    if tables.count() < limits.TABLES_A_PLAYER:
        return
    company = Seat.objects.filter(table__in=tables, player__isnull=False).exclude(player=player_id)
    forgotten = tables.filter(paused_at__isnull=False, rated=False)
    if table := forgotten.exclude(id__in=company.values("table")).order_by("paused_at").first():
        close(table.code, Ending.DESERTED)


def close(code: str, ending: Ending = Ending.STOPPED) -> None:
    with suppress(Refusal), editing(code) as live:
        matches.close(live, ending)


def start(code: str, player_id: int) -> None:
    with editing(code) as live:
        _check_host(live, player_id, "start the match")
        if live.in_play:
            raise Refusal("stale", "The match has already begun.")
        matches.begin(live)


def set_seat(code: str, player_id: int, position: int, wish: str) -> None:
    """Make a seat that no person holds OPEN, or a bot's."""
    with editing(code) as live:
        _check_may_arrange(live, player_id)
        seat = live.seats[position]
        if seat.player_id is not None:
            raise Refusal("seat_taken", "A person is in that seat. Remove them first.")
        seats.assign(live, seat, level="" if wish == OPEN else wish)


def remove(code: str, player_id: int, position: int) -> None:
    with editing(code) as live:
        _check_may_arrange(live, player_id)
        seat = live.seats[position]
        if seat.player_id in (None, player_id):
            raise Refusal("stale", "No other person is in that seat.")
        live.table.removed = [*live.table.removed, seat.player_id]
        seating.vacate(live, seat)


def swap_partners(code: str, player_id: int) -> None:
    """Three seats move round, so that in three swaps everyone has partnered everyone."""
    with editing(code) as live:
        _check_may_arrange(live, player_id)
        own = live.seat_of(player_id)
        first, second, third = (p for p in range(4) if p != (own.position if own else 0))
        seats.exchange(live, first, second)
        seats.exchange(live, first, third)


def _check_host(live: Live, player_id: int, action: str) -> None:
    if live.table.host_id != player_id:
        raise Refusal("forbidden", f"Only the host can {action}.")


def _check_may_arrange(live: Live, player_id: int) -> None:
    _check_host(live, player_id, "arrange the seats")
    if live.in_play:
        raise Refusal("forbidden", "The match has begun, so the seats are settled.")
