"""Who is connected. A person is there while any one of their sockets is, in any web process."""

from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from tables import deadlines, limits, states
from tables.editing import editing, load_locked
from tables.events import Snapshot
from tables.live import Live
from tables.models import Connection, Process, Seat, StandIn
from tables.refusals import Refusal
from tables.services import seats

# A web process that has not beaten for this long is dead, and so are its sockets.
PROCESS_SILENCE = timedelta(seconds=10)
_BURIED_A_SWEEP = 50


class Socket(NamedTuple):
    id: UUID
    code: str
    player_id: int | None
    credential: str = ""


def arrive(socket: Socket, process_id: UUID) -> Snapshot:
    with transaction.atomic():
        live = load_locked(socket.code)
        if live.table.kind and not live.seat_of(socket.player_id):
            raise Refusal("forbidden", "This table is for one player, and can't be watched.")
        if socket.player_id is not None:
            limits.check_count(
                Connection.objects.filter(player=socket.player_id).exclude(id=socket.id).count(),
                limits.SOCKETS_A_PLAYER,
                f"You have {limits.SOCKETS_A_PLAYER} tables open in tabs or programs. Close one.",
            )
            row = Connection(
                id=socket.id,
                table=live.table,
                player_id=socket.player_id,
                process_id=process_id,
                credential=socket.credential,
            )
            Connection.objects.bulk_create([row], ignore_conflicts=True)
    return states.snapshot(_note_presence(live, socket.player_id, arrived=True))


def depart(socket: Socket) -> None:
    Connection.objects.filter(id=socket.id).delete()
    with suppress(Refusal):  # The table has closed.
        with transaction.atomic():
            live = load_locked(socket.code)
        _note_presence(live, socket.player_id)


def _note_presence(live: Live, player_id: int | None, *, arrived: bool = False) -> Live:
    """Most sockets come and go without changing anything, and those cost no new version."""
    if player_id is None or not _correct(live, player_id, arrived):
        return live
    with editing(live.table.code) as live:
        _correct(live, player_id)
        if seat := live.seat_of(player_id):
            seat.save()
    return live


def _correct(live: Live, player_id: int, arrived: bool = False) -> bool:
    """Make the table in memory agree with this player's sockets. True if it did not."""
    table, seat = live.table, live.seat_of(player_id)
    if not seat and player_id not in (table.host_id, table.opener_id):
        return False
    now, connected = timezone.now(), arrived or seats.is_connected(live, player_id)
    before = (table.host_id, table.host_away_since, seat and seat.away_since)
    if seat:
        seat.away_since = None if connected else seat.away_since or now
        if connected and seat.stand_in == StandIn.AWAY:
            _restore(live, seat)
    if connected and player_id == table.opener_id:
        table.host_id = player_id
    if player_id == table.host_id:
        table.host_away_since = None if connected else table.host_away_since or now
    return before != (table.host_id, table.host_away_since, seat and seat.away_since)


def come_back(code: str, player_id: int) -> None:
    """Take one's seat back from its stand-in."""
    with editing(code) as live:
        seat = seats.own_seat(live, player_id)
        if seat.stand_in:
            _restore(live, seat)
            seat.save()


def _restore(live: Live, seat: Seat) -> None:
    seat.stand_in, seat.timeouts = "", 0
    if seat is live.on_turn:
        deadlines.restart_clock(live, timezone.now())


def revoke(player_id: int, credential: str | None = None) -> None:
    """End a player's sockets, or those of one session or token, within a second or two."""
    sockets = Connection.objects.filter(player=player_id)
    (sockets if credential is None else sockets.filter(credential=credential)).update(revoked=True)


def renew(player_id: int, credential: str, new_credential: str) -> None:
    """A session has a new key, and its open sockets must end with that one now."""
    Connection.objects.filter(player=player_id, credential=credential).update(
        credential=new_credential
    )


def revoked(process_id: UUID) -> set[UUID]:
    # A socket that was still opening at a ban had no row to be marked.
    ended = Q(revoked=True) | Q(player__is_active=False)
    sockets = Connection.objects.filter(ended, process_id=process_id)
    return set(sockets.values_list("id", flat=True))


def beat(process_id: UUID) -> bool:
    """Show that this process lives. False if it was not known to, or had been given up for dead."""
    now = timezone.now()
    if Process.objects.filter(id=process_id).update(beat_at=now):
        return True
    Process.objects.create(id=process_id, beat_at=now)
    return False


def is_only_process(process_id: UUID) -> bool:
    return not Process.objects.exclude(id=process_id).exists()


def bury_dead_processes() -> None:
    for process in Process.objects.filter(beat_at__lt=timezone.now() - PROCESS_SILENCE):
        sockets = Connection.objects.filter(process_id=process.id)
        again = Connection.objects.filter(table=OuterRef("table"), player=OuterRef("player"))
        # Most have connected again by now, and their tables need not be looked at.
        sockets.filter(Exists(again.exclude(process_id=process.id))).delete()
        gone = sockets.values_list("id", "table__code", "player")[:_BURIED_A_SWEEP]
        for socket in gone:
            depart(Socket(*socket))
        if len(gone) < _BURIED_A_SWEEP:
            process.delete()
