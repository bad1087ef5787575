"""Commands for coming and going. A person is there while any one of their sockets is."""

from collections.abc import Collection
from uuid import UUID

from msgspec.structs import replace

from tables.domain import clocks, lifecycle, seats
from tables.domain.commands import Inputs
from tables.domain.enums import StandIn
from tables.domain.state import Connection, Seat, TableState
from tables.infra.refusals import Refusal

SOCKETS_A_PLAYER = 20


def arrive(
    table: TableState, inputs: Inputs, connection: Connection, sockets_elsewhere: int | None = None
) -> TableState:
    """`sockets_elsewhere` is how many the player has at other tables, or None for no limit."""
    player_id = connection.player_id
    if not (table.policy.watchable or table.seat_of(player_id)):
        raise Refusal("forbidden", "This table is for its players only, and can't be watched.")
    known = any(each.id == connection.id for each in table.connections)
    # A stranger matters only to a table of bots, which plays while anybody watches.
    if known or (player_id is None and table.people):
        return table
    here = sum(each.player_id == player_id for each in table.connections)
    if sockets_elsewhere is not None and here + sockets_elsewhere >= SOCKETS_A_PLAYER:
        message = f"You have {SOCKETS_A_PLAYER} tables open in tabs or programs. Close one."
        raise Refusal("rate_limited", message)
    connections = sorted([*table.connections, connection], key=lambda each: each.id)
    return _note_presence(replace(table, connections=tuple(connections)), inputs, player_id)


def depart(table: TableState, inputs: Inputs, connection_ids: Collection[UUID]) -> TableState:
    gone = [each for each in table.connections if each.id in connection_ids]
    table = replace(table, connections=tuple(c for c in table.connections if c not in gone))
    for connection in gone:
        table = _note_presence(table, inputs, connection.player_id)
    return table


def _note_presence(table: TableState, inputs: Inputs, player_id: int | None) -> TableState:
    """Make the player's seat, and who is host, agree with the player's sockets."""
    if player_id is None:
        return table
    connected = table.has_socket(player_id)
    if seat := table.seat_of(player_id):
        away_since = None if connected else seat.away_since or inputs.now
        table = seats.update(
            table, seat.position, away_since=away_since, awaited=seat.awaited and not connected
        )
        if connected:
            table = lifecycle.note_arrival(table, seat)
        if connected and seat.stand_in == StandIn.AWAY:
            table = _end_stand_in(table, inputs, table.seats[seat.position])
    elif claimed := table.claim_of(player_id):
        away_since = None if connected else claimed.claimant_away_since or inputs.now
        table = seats.update(table, claimed.position, claimant_away_since=away_since)
    if connected and player_id == table.opener_id and table.policy.has_host:
        table = replace(table, host_id=player_id)
    if player_id == table.host_id:
        away_since = None if connected else table.host_away_since or inputs.now
        table = replace(table, host_away_since=away_since)
    return table


def come_back(table: TableState, inputs: Inputs, player_id: int) -> TableState:
    """Take one's seat back from its stand-in."""
    seat = seats.own(table, player_id)
    return _end_stand_in(table, inputs, seat) if seat.stand_in else table


def _end_stand_in(table: TableState, inputs: Inputs, seat: Seat) -> TableState:
    if seat is table.on_turn:
        table = clocks.restart(table, inputs.now)
    return seats.update(table, seat.position, stand_in="", timeouts=0)


def renew(table: TableState, inputs: Inputs, credential: str, new_credential: str) -> TableState:
    """A session has a new key, and its open sockets must end with that one now."""
    connections = tuple(
        replace(each, credential=new_credential) if each.credential == credential else each
        for each in table.connections
    )
    return replace(table, connections=connections)
