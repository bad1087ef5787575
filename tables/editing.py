"""The one way to change a table: lock, read, write, commit, and only then show."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from django import db
from django.db import transaction
from django.utils import timezone

from tables import broadcast, deadlines, locks, log, recent, signals, states
from tables.live import Live, TurnId
from tables.models import Table
from tables.refusals import Refusal


def load_locked(code: str) -> Live:
    """Inside a transaction: wait out any other writer, then read what it left."""
    lock_row(code)
    return Live.load(code)


def lock_row(code: str) -> int | None:
    """Inside a transaction. Gives the table's version."""
    row = Table.objects.select_for_update(no_key=True).filter(code=code)
    return next(iter(row.values_list("version", flat=True)), None)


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
        log.save_moves(live.unsaved_moves)
    _show(live, *before, wake_bot)


def move(turn: TurnId, make: Callable[[Live], None], *, wake_bot: bool = True) -> Live:
    """As `editing`, for the change that is made all day long.

    It is first tried on the table as this process last saw it. A move that needs nothing more
    from the database is then one write, which commits only if nobody has changed the table since.
    """
    live = recent.take(turn.code)
    if live and live.turn_id == turn:
        before = _bot_turn(live), live.in_play
        with suppress(Refusal, _NeedsDatabase):
            with db.connection.execute_wrapper(_stay_in_memory):
                make(live)
            deadlines.settle(live, timezone.now())
            with locks.hold(turn.code):
                if log.save_move_if_current(live.table, live.unsaved_moves.pop()):
                    _show(live, *before, wake_bot)
                    return live
    with editing(turn.code, wake_bot=wake_bot) as live:
        make(live)
    return live


class _NeedsDatabase(Exception):
    """The move ends a hand, say, and so is made again inside a transaction."""


def _stay_in_memory(*_: object) -> NoReturn:
    raise _NeedsDatabase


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
