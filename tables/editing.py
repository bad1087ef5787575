"""The one way to change a table: lock, read, write, commit, and only then show."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from django import db
from django.db import transaction
from django.utils import timezone

from tables import broadcast, deadlines, locks, log, recent, signals, states
from tables.live import Live, TurnId
from tables.models import Table
from tables.refusals import Refusal

# All that a move changes in its table's row, unless it ends the match.
_TIMES = ("changed_at", "turn_began_at", "turn_ends_at", "paused_at", "resumed_at", "due_at")
# Written out, because the ORM takes longer to build this than the database takes to run it.
_SAVE_MOVE = (
    f"UPDATE tables_table SET {', '.join(f'{name} = %s' for name in _TIMES)},"
    " score = %s, version = version + 1 WHERE id = %s AND version = %s"
)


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
    _show(live, *before, wake_bot)


def move(turn: TurnId, make: Callable[[Live], None], *, wake_bot: bool = True) -> Live:
    """As `editing`, for the change that is made all day long.

    It is first tried on the table as this process last saw it, which spares every read. That
    commits only if the row's version shows that nobody has changed the table since.
    """
    live = recent.take(turn.code)
    if live and live.turn_id == turn:
        before = _bot_turn(live), live.in_play
        with suppress(Refusal, db.IntegrityError):
            with locks.hold(turn.code), transaction.atomic():
                make(live)
                deadlines.settle(live, timezone.now())
                _save_move(live)
            _show(live, *before, wake_bot)
            return live
    with editing(turn.code, wake_bot=wake_bot) as live:
        make(live)
    return live


def _save_move(live: Live) -> None:
    table, connection = live.table, db.connections["default"]
    times = [connection.ops.adapt_datetimefield_value(getattr(table, name)) for name in _TIMES]
    with connection.cursor() as cursor:
        cursor.execute(_SAVE_MOVE, [*times, str(table.score), table.pk, table.version])
        if not cursor.rowcount:
            raise Refusal("stale", "The table has changed.")
    table.version += 1
    if not live.in_play:
        table.save()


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
