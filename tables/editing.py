"""The one way to change a table: lock, read, write, commit, and only then show."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from tables import broadcast, deadlines, locks, log, recent, signals, states
from tables.live import Live, TurnId
from tables.models import Table


def load_locked(code: str) -> Live:
    """Inside a transaction: wait out any other writer, then find what it left."""
    row = Table.objects.select_for_update(no_key=True).filter(code=code)
    versions, live = list(row.values_list("version", flat=True)), recent.take(code)
    if live and versions == [live.table.version]:
        return live
    recent.keep(live := Live.load(code))
    return recent.copy_of(live)


@contextmanager
def editing(code: str, *, wake_bot: bool = True) -> Iterator[Live]:
    """Yield the table to be changed. An exception undoes everything, and shows nothing.

    A caller that will itself play the next bot turn passes `wake_bot=False`.
    """
    with locks.hold(code), transaction.atomic():
        live = load_locked(code)
        before = _bot_turn(live), live.in_play
        yield live
        live.table.version += 1
        deadlines.settle(live, timezone.now())
        live.table.save()
    _show(live, *before, wake_bot)


def commit_move(live: Live, progress: log.Progress, *, wake_bot: bool) -> bool:
    """For a move in mid-hand, made on a table from memory: one write, and no read.

    False if somebody has changed the table since, in which case nothing is done.
    """
    before, now = _bot_turn(live), timezone.now()
    live.progress = progress
    deadlines.restart_clock(live, now)
    deadlines.settle(live, now)
    with locks.hold(live.table.code):
        if saved := log.append_move_if_current(live.table, progress):
            _show(live, before, True, wake_bot)
    return saved


def _show(live: Live, bot_turn: TurnId | None, was_in_play: bool, wake_bot: bool) -> None:
    if live.progress:
        log.remember(live.progress)
    snapshot = states.snapshot(live)
    recent.keep(live)
    broadcast.publish(live.table.code, snapshot)
    if wake_bot and _bot_turn(live) not in (None, bot_turn):
        signals.turn_began.send_robust(Table, turn=live.turn_id)
    if was_in_play and not live.in_play:
        signals.match_ended.send_robust(Table, match_id=live.table.match_id)


def _bot_turn(live: Live) -> TurnId | None:
    return live.turn_id if live.bot_on_turn and not live.bot_holds_back else None
