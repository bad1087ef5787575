"""The one way to change a table: lock, read, write, commit, and only then show."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from tables import broadcast, deadlines, locks, log, signals, states
from tables.live import Live
from tables.models import Status, Table


def load_locked(code: str) -> Live:
    """Inside a transaction: wait out any other writer, then read what it left."""
    list(Table.objects.select_for_update(no_key=True).filter(code=code).values_list("pk"))
    return Live.load(code)


@contextmanager
def editing(code: str, *, wake_bot: bool = True) -> Iterator[Live]:
    """Yield the table to be changed. An exception undoes everything, and shows nothing.

    A caller that will itself play the next bot turn passes `wake_bot=False`.
    """
    with locks.hold(code), transaction.atomic():
        live = load_locked(code)
        turn, status = live.turn_id if live.bot_on_turn else None, live.table.status
        yield live
        live.table.version += 1
        live.table.due_at = deadlines.next_due(live)
        live.table.save()
    if live.progress:
        log.remember(live.progress)
    broadcast.publish(code, states.snapshot(live))
    if wake_bot and live.bot_on_turn and live.turn_id != turn:
        signals.turn_began.send_robust(Table, turn=live.turn_id)
    if live.table.status == Status.FINISHED != status:
        signals.match_finished.send_robust(Table, match_id=live.table.match_id)
