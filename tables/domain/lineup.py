"""Who is dealt in: at the beginning of a match, and at each deal after that."""

from msgspec.structs import replace

from tables.domain import seats
from tables.domain.commands import Inputs
from tables.domain.enums import Level, StandIn
from tables.domain.state import Seat, TableState
from tables.infra.refusals import Refusal


def for_match(table: TableState, inputs: Inputs, starter_id: int | None) -> TableState:
    """Medium bots take the open seats, and those of people who have gone or may not play.

    `starter_id` is the host who asked for the match, and so is here even with no socket.
    """
    if not table.policy.fixed_seats:
        for seat in _left_out(table, inputs, starter_id):
            table = _keep_for_them(table, seat)
            if seat.is_connected:
                # They are here and were refused, so a kept seat would be a false promise.
                table = seats.update(table, seat.position, kept_for_id=None)
    return fill(table)


def without_the_undecided(table: TableState) -> TableState:
    """Someone who has let a rematch wait may have walked away from an open page."""
    if not table.policy.fixed_seats:
        for seat in table.people:
            if not seat.wants_rematch:
                table = _keep_for_them(table, seat)
    return table


def fill(table: TableState) -> TableState:
    for seat in table.seats:
        if seat.is_open:
            table = seats.seat_bot(table, seat.position, Level.MEDIUM)
        elif seat.away_since and table.starts_at and not table.match:
            # They have been waited for already.
            table = seats.update(table, seat.position, stand_in=StandIn.AWAY)
    return table


def _left_out(table: TableState, inputs: Inputs, starter_id: int | None) -> list[Seat]:
    """Of two who may not sit together, the host stays, or else the one in the lower seat.

    It does not depend on who blocked whom, so it tells nobody that.
    """
    playing: list[int] = []
    left_out = []
    for seat in sorted(table.people, key=lambda seat: seat.player_id != table.host_id):
        assert seat.player_id is not None
        here = seat.is_connected or seat.player_id == starter_id or _deals_in_the_absent(table)
        if here and _is_admitted(table, inputs, seat.player_id, playing):
            playing.append(seat.player_id)
        else:
            left_out.append(seat)
    return left_out


def _deals_in_the_absent(table: TableState) -> bool:
    """A first match may, if it has a start time or is among friends with no rating to lose."""
    return not table.match and bool(table.starts_at or not (table.is_public or table.rated))


def _is_admitted(table: TableState, inputs: Inputs, player_id: int, others: list[int]) -> bool:
    try:
        inputs.admit(table, player_id, others)
    except Refusal:
        return False
    return True


def _keep_for_them(table: TableState, seat: Seat) -> TableState:
    table = seats.seat_bot(table, seat.position, Level.MEDIUM)
    table = seats.update(table, seat.position, kept_for_id=seat.player_id)
    if table.opener_id == seat.player_id:
        table = replace(table, opener_id=None)
    if table.host_id != seat.player_id:
        return table
    if table.people:
        return seats.hand_over(table)
    return replace(table, host_id=None, host_away_since=None)


def seat_claimants(table: TableState, inputs: Inputs) -> TableState:
    """At a deal, or the end of a match. Someone who is still connecting waits for the next deal."""
    for seat in table.seats:
        player_id = seat.claimant_id
        if player_id is None or (seat.claimant_away_since and table.in_play):
            continue
        table = seats.withdraw_claim(table, player_id)
        if not (table.in_play or table.policy.rematch):
            continue
        try:
            # Asked again at the deal, since a block or a ban may have come after the claim.
            profile = seats.admit(table, inputs, player_id)
        except Refusal:
            continue
        table = seats.seat_person(table, inputs, seat.position, player_id, profile)
    return table
