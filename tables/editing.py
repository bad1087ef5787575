"""The one way to change a table: lock, read, write, commit, and only then show."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from tables import broadcast, deadlines, locks, log, signals, states
from tables.live import Live, TurnId
from tables.models import Table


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
        bot_turn, was_in_play = _bot_turn(live), live.in_play
        yield live
        live.table.version += 1
        deadlines.settle(live, timezone.now())
        live.table.save()
    if live.progress:
        log.remember(live.progress)
    broadcast.publish(code, states.snapshot(live))
    if wake_bot and _bot_turn(live) not in (None, bot_turn):
        signals.turn_began.send_robust(Table, turn=live.turn_id)
    if was_in_play and not live.in_play:
        signals.match_ended.send_robust(Table, match_id=live.table.match_id)


def _bot_turn(live: Live) -> TurnId | None:
    return live.turn_id if live.bot_on_turn and not live.bot_holds_back else None
