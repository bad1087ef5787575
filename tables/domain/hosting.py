"""Commands that a table's host gives."""

from msgspec.structs import replace

from euchre.seats import SEATS
from tables.domain import clocks, lifecycle, lineup, seating, seats
from tables.domain.commands import Inputs
from tables.domain.state import Seat, TableState
from tables.infra.refusals import Refusal

OPEN = "open"


def start(table: TableState, inputs: Inputs, player_id: int) -> TableState:
    """If the host lets a rematch stall, whoever has asked for it may start it too."""
    seat = table.seat_of(player_id)
    if player_id != table.host_id and table.stalled and seat and seat.wants_rematch:
        return lifecycle.begin(lineup.without_the_undecided(table), inputs, starter_id=player_id)
    check_host(table, player_id, "start the match")
    if table.in_play:
        raise Refusal("stale", "The match has already begun.")
    return lifecycle.begin(table, inputs, starter_id=player_id)


def set_seat(
    table: TableState, inputs: Inputs, player_id: int, position: int, to: str
) -> TableState:
    """Make a seat that no person holds OPEN, or a bot's of some level."""
    _check_may_arrange(table, player_id)
    if table.seats[position].player_id is not None:
        raise Refusal("seat_taken", "A person is in that seat. Remove them first.")
    return seats.put(table, Seat(position)) if to == OPEN else seats.seat_bot(table, position, to)


def remove(
    table: TableState, inputs: Inputs, player_id: int, position: int, meant_id: int | None = None
) -> TableState:
    """`meant_id` is the person whom the host saw in that seat."""
    _check_may_arrange(table, player_id)
    seat = table.seats[position]
    if meant_id not in (None, seat.player_id):
        raise Refusal("stale", "That person is no longer in that seat, so nobody was removed.")
    if seat.player_id is None or seat.player_id == player_id:
        raise Refusal("stale", "No other person is in that seat.")
    return seating.vacate(replace(table, removed=(*table.removed, seat.player_id)), inputs, seat)


def move_seat(
    table: TableState, inputs: Inputs, player_id: int, position: int, to: int
) -> TableState:
    _check_may_arrange(table, player_id)
    if position == to:
        return table
    # Those who have to ask for a rematch again get a whole minute for it.
    return clocks.restart(seats.exchange(table, position, to), inputs.now)


def swap_partners(table: TableState, inputs: Inputs, player_id: int) -> TableState:
    """Three seats move around, so that in three swaps everyone has partnered everyone."""
    _check_may_arrange(table, player_id)
    own = table.seat_of(player_id)
    first, second, third = (each for each in SEATS if each != (own.position if own else 0))
    return move_seat(seats.exchange(table, first, second), inputs, player_id, first, third)


def check_host(table: TableState, player_id: int, action: str) -> None:
    if table.host_id != player_id:
        raise Refusal("forbidden", f"Only the host can {action}.")


def _check_may_arrange(table: TableState, player_id: int) -> None:
    check_host(table, player_id, "arrange the seats")
    if table.in_play:
        raise Refusal("forbidden", "The match has begun, so the seats are settled.")
    seating.check_seats_can_change(table)
