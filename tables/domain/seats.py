"""The steps of which every change of occupant is made."""

from typing import Any

from msgspec.structs import replace

from tables.domain.commands import Inputs
from tables.domain.occupants import BOT_NAMES
from tables.domain.state import Profile, Seat, TableState
from tables.infra.refusals import Refusal


def own(table: TableState, player_id: int | None) -> Seat:
    if seat := table.seat_of(player_id):
        return seat
    check_not_removed(table, player_id)
    raise Refusal("forbidden", "You are watching this table. Only its players can do that.")


def check_not_removed(table: TableState, player_id: int | None) -> None:
    if player_id in table.removed:
        raise Refusal("forbidden", "The host has removed you from this table.")


def put(table: TableState, seat: Seat) -> TableState:
    seats = table.seats
    return replace(table, seats=(*seats[: seat.position], seat, *seats[seat.position + 1 :]))


def update(table: TableState, position: int, **fields: Any) -> TableState:
    return put(table, replace(table.seats[position], **fields))


def update_all(table: TableState, **fields: Any) -> TableState:
    return replace(table, seats=tuple(replace(seat, **fields) for seat in table.seats))


def admit(table: TableState, inputs: Inputs, player_id: int) -> Profile:
    """The player's profile, if they may sit with everyone who has or has claimed a seat."""
    check_not_removed(table, player_id)
    company = {other for seat in table.seats for other in (seat.player_id, seat.claimant_id)}
    others = [other for other in company if other is not None and other != player_id]
    return inputs.admit(table, player_id, others)


def seat_person(
    table: TableState, inputs: Inputs, position: int, player_id: int, profile: Profile
) -> TableState:
    """Nothing of the seat's last occupant stays."""
    table = uninvite(stop_keeping(table, player_id), player_id)
    away_since = None if table.has_socket(player_id) else inputs.now
    return put(table, Seat(position, player_id, away_since=away_since, **profile._asdict()))


def withdraw_claim(table: TableState, player_id: int) -> TableState:
    seat = table.claim_of(player_id)
    if seat is None:
        return table
    return put(table, replace(seat, claimant_id=None, claimant_name=None, claimant_away_since=None))


def stop_keeping(table: TableState, player_id: int) -> TableState:
    for seat in table.seats:
        if seat.kept_for_id == player_id:
            return update(table, seat.position, kept_for_id=None)
    return table


def uninvite(table: TableState, player_id: int) -> TableState:
    return replace(table, invited=tuple(id for id in table.invited if id != player_id))


def seat_bot(table: TableState, position: int, level: str) -> TableState:
    """A bot that is there already keeps its name. A new one gets a name that no other has."""
    seat = table.seats[position]
    if seat.level:
        return table if seat.level == level else update(table, position, level=level, wins=0)
    taken = {_bot_name(other) for other in table.seats}
    free = "" if BOT_NAMES[position] not in taken else min(set(BOT_NAMES) - taken)
    return put(table, Seat(position, level=level, bot_name=free))


def _bot_name(seat: Seat) -> str:
    return (seat.bot_name or BOT_NAMES[seat.position]) if seat.level else ""


def exchange(table: TableState, first: int, second: int) -> TableState:
    """Two seats' occupants change places. A rematch has to be asked for again."""
    one, other = table.seats[first], table.seats[second]
    table = put(table, replace(one, position=second, wants_rematch=False, bot_name=_bot_name(one)))
    return put(
        table, replace(other, position=first, wants_rematch=False, bot_name=_bot_name(other))
    )


def hand_over(table: TableState) -> TableState:
    """Make a seated person the host: one who is present, if there is one."""
    heir = min(table.people, key=lambda seat: (not seat.is_connected, bool(seat.stand_in)))
    return replace(table, host_id=heir.player_id, host_away_since=heir.away_since)
