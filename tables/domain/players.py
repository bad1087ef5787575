"""Commands that follow from what has happened to a player elsewhere on the site."""

from msgspec.structs import replace

from tables.domain import seating, seats
from tables.domain.commands import Inputs
from tables.domain.state import Profile, TableState
from tables.infra.refusals import Refusal


def forget(table: TableState, inputs: Inputs, player_id: int) -> TableState:
    """The player is banned or deleted, so nothing here is held for them or names them."""
    table = seats.stop_keeping(seats.withdraw_claim(table, player_id), player_id)
    table = seats.uninvite(table, player_id)
    table = replace(table, removed=tuple(id for id in table.removed if id != player_id))
    seat = table.seat_of(player_id)
    return seating.vacate(table, inputs, seat) if seat else table


def forget_if_refused(table: TableState, inputs: Inputs, player_id: int) -> TableState:
    try:
        if table.origin.kind:
            inputs.admit(table, player_id, ())
    except Refusal:
        return forget(table, inputs, player_id)
    return table


def pass_on(
    table: TableState, inputs: Inputs, player_id: int, heir_id: int, heir: Profile
) -> TableState:
    """One player turns out to be another, who takes their place."""
    table = seats.withdraw_claim(table, player_id)
    if table.seat_of(heir_id):
        return forget(table, inputs, player_id)
    removed = dict.fromkeys(heir_id if id == player_id else id for id in table.removed)
    invited = dict.fromkeys(heir_id if id == player_id else id for id in table.invited)
    table = replace(table, removed=tuple(removed), invited=tuple(invited))
    for kept in table.seats:
        if kept.kept_for_id == player_id:
            table = seats.stop_keeping(table, heir_id)
            table = seats.update(table, kept.position, kept_for_id=heir_id)
    seat = table.seat_of(player_id)
    if seat is None:
        return table
    table = seats.withdraw_claim(table, heir_id)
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
    if player_id in table.names:
        table = replace(table, names=table.names | {player_id: profile.name})
    # This makes it a change in any case, which every process and socket then hears of.
    return replace(table, details_revision=table.revision + 1)
