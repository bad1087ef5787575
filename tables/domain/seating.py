"""Commands by which a player takes, or gives up, their own seat."""

from msgspec.structs import replace

from tables.domain import lifecycle, seats
from tables.domain.commands import Inputs
from tables.domain.enums import Ending, Level
from tables.domain.state import Profile, Seat, TableState
from tables.infra.refusals import Refusal


def sit(table: TableState, inputs: Inputs, player_id: int, position: int) -> TableState:
    """Take an open seat, giving up any other here. In a match, claim a bot's for the next deal."""
    seat, own = table.seats[position], table.seat_of(player_id)
    if seat is own:
        return table
    if table.in_play:
        return _claim(table, inputs, player_id, seat)
    check_seats_can_change(table)
    if not seat.is_open:
        raise Refusal("seat_taken", "That seat is taken. Choose an open one.")
    if own:
        return seats.exchange(table, own.position, position)
    profile = seats.admit(table, inputs, player_id)
    return seats.seat_person(table, inputs, position, player_id, profile)


def check_seats_can_change(table: TableState) -> None:
    if table.policy.fixed_seats:
        raise Refusal("forbidden", "The seats at this table are fixed.")


def _claim(table: TableState, inputs: Inputs, player_id: int, seat: Seat) -> TableState:
    if table.seat_of(player_id) or not table.welcomes_newcomers:
        raise Refusal("forbidden", "The match has begun, so the seats are settled.")
    if not seat.level or seat.claimant_id not in (None, player_id):
        raise Refusal("seat_taken", "That seat is taken. Only a bot's can be taken over.")
    name = seats.admit(table, inputs, player_id).name
    table = _withdraw_claim(table, player_id)
    return seats.update(table, seat.position, claimant_id=player_id, claimant_name=name)


def _withdraw_claim(table: TableState, player_id: int) -> TableState:
    for seat in table.seats:
        if seat.claimant_id == player_id:
            return seats.update(table, seat.position, claimant_id=None, claimant_name=None)
    return table


def leave(table: TableState, inputs: Inputs, player_id: int) -> TableState:
    """Give up a claim, or a seat for good. In a match, a bot takes the seat over."""
    if (withdrawn := _withdraw_claim(table, player_id)) is not table:
        return withdrawn
    return vacate(table, inputs, seats.own(table, player_id))


def vacate(table: TableState, inputs: Inputs, seat: Seat) -> TableState:
    if seat is table.on_turn:
        table = replace(table, turn_began_at=inputs.now)
    if table.in_play:
        table = lifecycle.note_leaving(table, inputs, seat)
        table = seats.seat_bot(table, seat.position, Level.MEDIUM)
    else:
        table = seats.put(table, Seat(seat.position))
    if table.opener_id == seat.player_id:
        table = replace(table, opener_id=None)
    was_host = table.host_id == seat.player_id
    if table.people:
        return seats.hand_over(table) if was_host else table
    return lifecycle.close(table, inputs, Ending.DESERTED) if table.in_play or was_host else table


def pass_on(
    table: TableState, inputs: Inputs, player_id: int, heir_id: int, heir: Profile
) -> TableState:
    """One player turns out to be another, who takes their place."""
    table = _withdraw_claim(table, player_id)
    seat = table.seat_of(player_id)
    if seat is None:
        return table
    if table.seat_of(heir_id):
        return vacate(table, inputs, seat)
    table = _withdraw_claim(table, heir_id)
    table = seats.seat_person(table, inputs, seat.position, heir_id, heir)
    table = seats.update(table, seat.position, wins=seat.wins)
    if match := table.match:
        tenures = tuple(
            replace(each, player_id=heir_id) if each.player_id == player_id else each
            for each in match.tenures
        )
        table = replace(table, match=replace(match, tenures=tenures))
    if table.opener_id == player_id:
        table = replace(table, opener_id=heir_id)
    if table.host_id == player_id:
        away_since = table.seats[seat.position].away_since
        table = replace(table, host_id=heir_id, host_away_since=away_since)
    return table


def show_profile(table: TableState, inputs: Inputs, player_id: int, profile: Profile) -> TableState:
    """The player's own row has the new profile already, so the table may have been read with it."""
    for seat in table.seats:
        if seat.player_id == player_id:
            table = seats.update(table, seat.position, **profile._asdict())
        elif seat.claimant_id == player_id:
            table = seats.update(table, seat.position, claimant_name=profile.name)
    # This makes it a change in any case, which every process and socket then hears of.
    return replace(table, details_revision=table.revision + 1)
