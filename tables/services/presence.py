"""Who is connected. A person is there while any one of their sockets is, in any web process."""

from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from tables import states
from tables.editing import editing, load_locked
from tables.events import Snapshot
from tables.live import Live
from tables.models import Connection, Process, Seat
from tables.refusals import Refusal

# A web process that has not beaten for this long is dead, and so are its sockets.
PROCESS_SILENCE = timedelta(seconds=10)


def arrive(code: str, player_id: int | None, connection_id: UUID, process_id: UUID) -> Snapshot:
    with transaction.atomic():
        live = load_locked(code)
        if player_id is not None:
            Connection.objects.get_or_create(
                id=connection_id, table=live.table, player_id=player_id, process_id=process_id
            )
    return states.snapshot(_note_presence(live, player_id))


def depart(code: str, player_id: int, connection_id: UUID) -> None:
    Connection.objects.filter(id=connection_id).delete()
    with suppress(Refusal):  # The table has closed.
        with transaction.atomic():
            live = load_locked(code)
        _note_presence(live, player_id)


def _note_presence(live: Live, player_id: int | None) -> Live:
    if _mistaken_seat(live, player_id):
        with editing(live.table.code) as live:
            if seat := _mistaken_seat(live, player_id):
                seat.away_since = None if seat.away_since else timezone.now()
                seat.save()
    return live


def _mistaken_seat(live: Live, player_id: int | None) -> Seat | None:
    """The player's seat, if it shows them as there when they are away, or the other way round."""
    seat = live.seat_of(player_id)
    if seat is None:
        return None
    connected = live.table.connections.filter(player=seat.player_id).exists()
    return seat if connected != (seat.away_since is None) else None


def beat(process_id: UUID) -> bool:
    """Show that this process lives. False if it was not known to, or had been given up for dead."""
    now = timezone.now()
    if Process.objects.filter(id=process_id).update(beat_at=now):
        return True
    Process.objects.create(id=process_id, beat_at=now)
    return False


def bury_dead_processes() -> None:
    dead = Process.objects.filter(beat_at__lt=timezone.now() - PROCESS_SILENCE)
    for process in dead:
        sockets = Connection.objects.filter(process_id=process.id)
        for code, player_id, connection_id in sockets.values_list("table__code", "player", "id"):
            depart(code, player_id, connection_id)
        process.delete()
