"""Commands by which a player takes, or gives up, their own seat."""

from msgspec.structs import replace

from tables.domain import lifecycle, seats
from tables.domain.commands import Inputs
from tables.domain.enums import Ending, Level
from tables.domain.state import Seat, TableState
from tables.infra.refusals import Refusal


def sit(table: TableState, inputs: Inputs, player_id: int, position: int) -> TableState:
    """Take a seat, giving up any other here. In a match, claim a bot's for the next deal."""
    seat, own = table.seats[position], table.seat_of(player_id)
    if seat is own or seat.claimant_id == player_id:
        return table
    seats.check_not_removed(table, player_id)
    if table.in_play:
        return _claim(table, inputs, player_id, seat)
    if own or not table.welcomes_newcomers:
        check_seats_can_change(table)
    if not (seat.is_open or (seat.level and _bot_gives_way(table, seat, player_id))):
        raise Refusal("seat_taken", "That seat is taken. Choose an open one.")
    if own:
        return seats.exchange(table, own.position, position)
    profile = seats.admit(table, inputs, player_id)
    return seats.seat_person(table, inputs, position, player_id, profile)


def sit_down(table: TableState, inputs: Inputs, player_id: int, position: int) -> TableState:
    """As `sit`, but someone who has a seat here, or waits for one, stays where they are."""
    if table.seat_of(player_id) or table.claim_of(player_id):
        return table
    return sit(table, inputs, player_id, position)


def check_seats_can_change(table: TableState) -> None:
    if table.policy.fixed_seats:
        raise Refusal("forbidden", "The seats at this table are fixed.")


def _bot_gives_way(table: TableState, seat: Seat, player_id: int) -> bool:
    return table.welcomes(player_id) or seat.kept_for_id == player_id


def _may_change_hands(table: TableState, player_id: int, seat: Seat) -> bool:
    """Where seats are fixed, someone who has left can come back only to their own."""
    if not table.policy.fixed_seats:
        return True
    assert table.match
    held = {each.position for each in table.match.tenures if each.player_id == player_id}
    return table.policy.latecomers and held <= {seat.position}


def _claim(table: TableState, inputs: Inputs, player_id: int, seat: Seat) -> TableState:
    if table.is_last_hand:
        raise Refusal("forbidden", "This is the last hand, so there is no deal left to join.")
    if table.seat_of(player_id) or not _may_change_hands(table, player_id, seat):
        raise Refusal("forbidden", "The match has begun, so the seats are settled.")
    if table.rated:
        raise Refusal("forbidden", "Nobody can join a rated match once it has begun.")
    if not _bot_gives_way(table, seat, player_id):
        raise Refusal("forbidden", "This table is locked. Its host can unlock it.")
    if not seat.level or seat.claimant_id is not None:
        raise Refusal("seat_taken", "That seat is taken. Only a bot's can be taken over.")
    name = seats.admit(table, inputs, player_id).name
    return seats.update(
        seats.withdraw_claim(table, player_id),
        seat.position,
        claimant_id=player_id,
        claimant_name=name,
        claimant_away_since=None if table.has_socket(player_id) else inputs.now,
    )


def leave(table: TableState, inputs: Inputs, player_id: int) -> TableState:
    """Give up a claim, a seat, or a seat that is kept. In a match, a bot takes the seat over."""
    if table.claim_of(player_id):
        return seats.withdraw_claim(table, player_id)
    if (released := seats.stop_keeping(table, player_id)) is not table:
        return released
    seat = seats.own(table, player_id)
    table = vacate(table, inputs, seat)
    if table.in_play and not table.policy.fixed_seats:
        return seats.update(table, seat.position, kept_for_id=player_id)
    return table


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
    if table.in_play and not table.policy.pauses:
        # Others keep time with this table, and count what was played at it.
        return lifecycle.cut_short(table, inputs, Ending.DESERTED)
    return lifecycle.close(table, inputs, Ending.DESERTED) if table.in_play or was_host else table
