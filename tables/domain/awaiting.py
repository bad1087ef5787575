"""Whom a private table is waiting for, so that the site can call them back, once an absence."""

from msgspec.structs import replace

from tables.domain.state import Seat, TableState


def note(table: TableState) -> TableState:
    if table.is_public or table.closed:
        return table
    absent = [seat for seat in table.seats if seat.away_since and not seat.awaited]
    missed = [seat for seat in absent if _is_missed(table, seat)]
    if not missed:
        return table
    seats = (replace(seat, awaited=True) if seat in missed else seat for seat in table.seats)
    return replace(table, seats=tuple(seats))


def _is_missed(table: TableState, seat: Seat) -> bool:
    present = [other for other in table.seats if other.is_connected]
    if table.in_play:
        return seat is table.on_turn and bool(present)
    return any(other.wants_rematch for other in present)


def awaited_ids(table: TableState) -> set[int]:
    return {seat.player_id for seat in table.seats if seat.awaited and seat.player_id is not None}
