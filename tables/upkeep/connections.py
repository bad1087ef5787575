"""Which web processes are alive, and which of their sockets have to end."""

from collections import defaultdict
from datetime import timedelta
from uuid import UUID

from django.db.models import Q

from tables.domain import presence
from tables.infra.refusals import Refusal
from tables.models import Connection, Process
from tables.services import gate
from tables.store import clock
from tables.store.commit import commit_all, request

# A web process that has not beaten for this long is dead, and so are its sockets.
PROCESS_SILENCE = timedelta(seconds=10)
_DROPPED_A_SWEEP = 400
_SIGNED_OUT = "You have been signed out."
_BANNED = "You have been banned from this site."


def beat(process_id: UUID) -> bool:
    """Show that this process lives. False if it was not known to, or had been given up for dead."""
    clock.synchronize()
    now = clock.now()
    if Process.objects.filter(id=process_id).update(beat_at=now):
        return True
    Process.objects.create(id=process_id, beat_at=now)
    return False


def is_only_process(process_id: UUID) -> bool:
    return not Process.objects.exclude(id=process_id).exists()


def revoked(process_id: UUID) -> dict[UUID, str]:
    """The sockets to end, and what each is told."""
    # A socket that was still opening at a ban had no row to be marked.
    ended = Q(revoked=True) | Q(player__is_active=False)
    sockets = Connection.objects.filter(ended, process_id=process_id)
    found = sockets.values_list("id", "table__code", "player", "player__is_active", "player__gone")
    return {row[0]: _why_ended(*row[1:]) for row in found}


def _why_ended(code: str, player_id: int | None, active: bool, gone: bool) -> str:
    if not active:
        return _SIGNED_OUT if gone else _BANNED
    return _SIGNED_OUT if gate.may_see(code, player_id) else gate.KEPT_OUT


def drop_those_of_dead_processes() -> None:
    for process in Process.objects.filter(beat_at__lt=clock.now() - PROCESS_SILENCE):
        sockets = Connection.objects.filter(process_id=process.id)
        by_table = defaultdict(set)
        for code, id in sockets.order_by("table").values_list("table__code", "id")[
            :_DROPPED_A_SWEEP
        ]:
            by_table[code].add(id)
        requests = [request(code, presence.depart, ids) for code, ids in by_table.items()]
        commit_all(requests)
        # Their table has closed, or can't be read.
        closed = [each.code for each in requests if isinstance(each.outcome, Refusal)]
        sockets.filter(table__code__in=closed).delete()
        if not sockets.exists():
            process.delete()
