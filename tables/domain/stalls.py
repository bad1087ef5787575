"""Commands that get a table with no clock moving, when the person on turn has walked away."""

from msgspec.structs import replace

from tables.domain import clocks, seats
from tables.domain.commands import Inputs
from tables.domain.enums import StandIn
from tables.domain.state import Seat, TableState
from tables.infra.refusals import Refusal


def nudge(table: TableState, inputs: Inputs, player_id: int, position: int) -> TableState:
    """A turn has one nudge, however many ask for it."""
    _stalled_seat(table, inputs, player_id, position)
    return replace(table, nudged=True)


def stand_in(table: TableState, inputs: Inputs, player_id: int, position: int) -> TableState:
    """A bot plays the seat until its person is back."""
    seat = _stalled_seat(table, inputs, player_id, position)
    why = StandIn.IDLE if seat.is_connected else StandIn.AWAY
    return clocks.restart(seats.update(table, position, stand_in=why), inputs.now)


def _stalled_seat(table: TableState, inputs: Inputs, player_id: int, position: int) -> Seat:
    seat = table.seats[position]
    if player_id != table.host_id:
        seats.own(table, player_id)
        if _host_can_act(table, seat):
            raise Refusal("forbidden", "Only the host can do that, unless it is the host’s turn.")
    if table.turn_seconds:
        raise Refusal("forbidden", "This table has a clock, which keeps the game moving.")
    if seat is not table.on_turn or seat.player_id is None or seat.stand_in:
        raise Refusal("stale", "The table isn’t waiting for that player.")
    assert table.turn_began_at
    if not table.stalled and inputs.now < table.turn_began_at + clocks.STALLED_AFTER:
        raise Refusal("forbidden", "Give them a minute to take their turn first.")
    return seat


def _host_can_act(table: TableState, stalled: Seat) -> bool:
    if table.host_id is None or table.host_away_since:
        return False
    host = table.seat_of(table.host_id)
    return host is None or not (host is stalled or host.stand_in)
