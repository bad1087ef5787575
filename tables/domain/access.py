"""Commands by which a host decides who else may come to the table."""

from msgspec.structs import replace

from tables.domain import seats
from tables.domain.commands import Inputs
from tables.domain.enums import Visibility
from tables.domain.hosting import check_host
from tables.domain.seating import check_seats_can_change
from tables.domain.state import TableState
from tables.infra.refusals import Refusal


def lock(table: TableState, inputs: Inputs, player_id: int, locked: bool) -> TableState:
    check_host(table, player_id, "lock or unlock the table")
    check_seats_can_change(table)
    if table.is_public:
        raise Refusal("forbidden", "Only a private table has a lock.")
    return _turn_away_claimants(replace(table, locked=locked))


def drop_in(table: TableState, inputs: Inputs, player_id: int, is_open: bool) -> TableState:
    """Make the table public, so that strangers find it, or private again."""
    check_host(table, player_id, "let people drop in")
    check_seats_can_change(table)
    if table.rated:
        raise Refusal("forbidden", "Nobody can drop in on a rated table.")
    if not is_open:
        return make_private(table)
    if table.origin.kind:
        raise Refusal("forbidden", "This table belongs to a group, so strangers can’t drop in.")
    if not table.is_public:
        table = replace(table, times_opened=table.times_opened + 1)
    # The call was for friends, and whoever sits down would be sent its link.
    table = replace(table, visibility=Visibility.PUBLIC, call_url="")
    return table if table.turn_seconds else replace(table, clock_with_company=True)


def make_private(table: TableState) -> TableState:
    if table.clock_with_company:
        table = replace(table, clock_with_company=False, turn_seconds=None, turn_ends_at=None)
    return _turn_away_claimants(replace(table, visibility=Visibility.PRIVATE))


def _turn_away_claimants(table: TableState) -> TableState:
    for seat in table.seats:
        claimant_id = seat.claimant_id
        if claimant_id is None or claimant_id == seat.kept_for_id or table.welcomes(claimant_id):
            continue
        table = seats.withdraw_claim(table, claimant_id)
    return table


def invite(table: TableState, inputs: Inputs, sender_id: int, player_id: int) -> TableState:
    """Only the host's invitation gets someone past the lock."""
    if sender_id != table.host_id or player_id in table.invited or table.seat_of(player_id):
        return table
    return replace(table, invited=(*table.invited, player_id))


def uninvite(table: TableState, inputs: Inputs, player_id: int) -> TableState:
    return seats.uninvite(table, player_id)


def allow_back(table: TableState, inputs: Inputs, player_id: int, removed_id: int) -> TableState:
    check_host(table, player_id, "let someone back")
    return replace(table, removed=tuple(id for id in table.removed if id != removed_id))
