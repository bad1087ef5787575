"""The steps of which every change of occupant is made. Each works on a table being edited."""

from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import import_string

from tables.live import Live
from tables.models import Seat
from tables.refusals import Refusal

# What belongs to the occupant rather than to the chair.
_CARRIED = ("player_id", "level", "away_since", "entropy", "wins")


def own_seat(live: Live, player_id: int | None) -> Seat:
    if seat := live.seat_of(player_id):
        return seat
    raise Refusal("forbidden", "You are watching this table. Only its players can do that.")


def is_connected(live: Live, player_id: int | None) -> bool:
    return player_id is not None and live.table.connections.filter(player=player_id).exists()


def admit(player_id: int, others: list[int], *, rated: bool) -> None:
    """Ask the site whether this player may sit with those. It knows of blocks and accounts."""
    import_string(settings.TABLES_ADMISSION)(player_id, others, rated=rated)


def admit_to(live: Live, player_id: int) -> None:
    if player_id in live.table.removed:
        raise Refusal("forbidden", "The host has removed you from this table.")
    company = {other for seat in live.seats for other in (seat.player_id, seat.claimant_id)}
    others = [other for other in company if other is not None and other != player_id]
    admit(player_id, others, rated=live.table.rated)


def assign(live: Live, seat: Seat, *, player_id: int | None = None, level: str = "") -> None:
    """Give a seat to a person, to a bot, or to nobody. Nothing of its last occupant stays."""
    away = player_id is not None and not is_connected(live, player_id)
    live.seats[seat.position] = Seat(
        id=seat.id,
        table=live.table,
        position=seat.position,
        player_id=player_id,
        level=level,
        away_since=timezone.now() if away else None,
    )
    live.seats[seat.position].save()


def exchange(live: Live, first: int, second: int) -> None:
    """Two seats' occupants change places."""
    one, other = live.seats[first], live.seats[second]
    # Emptied first, because no player may hold two seats, even for a moment.
    assign(live, one)
    for position, occupant in ((second, one), (first, other)):
        carried = {name: getattr(occupant, name) for name in _CARRIED}
        seat = Seat(id=live.seats[position].id, table=live.table, position=position, **carried)
        seat.save()
        live.seats[position] = seat


def hand_over(live: Live) -> None:
    """Make a seated person the host: one who is present, if there is one."""
    heir = min(live.people, key=lambda seat: (not seat.is_connected, bool(seat.stand_in)))
    live.table.host_id, live.table.host_away_since = heir.player_id, heir.away_since
