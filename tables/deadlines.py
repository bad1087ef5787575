"""Everything that happens to a table because time has passed. Deadlines follow from the rows, so
no timer can outlive its match or die with its process."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from tables.live import Live
from tables.log import Progress
from tables.models import Seat, Status

# A bot answers in milliseconds. After this its task is taken for lost, and sent again.
BOT_RETRY = timedelta(seconds=2)
# After this no worker is coming, and the sweeper plays the turn itself.
BOT_OVERDUE = timedelta(seconds=6)
# The daily deals are fair only if Hard plays them, so there it is given far longer.
DAILY_BOT_OVERDUE = timedelta(minutes=2)
# With no worker at all, a table is not made to wait that long at every turn.
BOT_MISSED_AGAIN = timedelta(seconds=0.5)
STAND_IN_AFTER = timedelta(seconds=30)
# Long enough for a reload. After it a host hands over, and a rematch no longer waits.
BRIEF_ABSENCE = timedelta(seconds=10)
PUBLIC_SEAT_KEPT = timedelta(minutes=2)
ENTROPY_WAIT = timedelta(seconds=3)
PUBLIC_TABLE_KEPT = timedelta(minutes=10)
PRIVATE_TABLE_KEPT = timedelta(weeks=1)
TIMEOUTS_BEFORE_STAND_IN = 2

# The browser shows the moves since a person's last turn one by one, and that is not their time.
_ALLOWANCE_A_MOVE = timedelta(seconds=0.75)
_MOST_MOVES_ALLOWED = 8


class Due(Enum):
    BOT = auto()
    TIMEOUT = auto()
    STAND_IN = auto()
    FREE_SEAT = auto()
    NEW_HOST = auto()
    BEGIN = auto()
    CLOSE = auto()


class Deadline(NamedTuple):
    at: datetime
    what: Due
    seat: Seat | None = None


def earliest(live: Live) -> Deadline | None:
    return min(_deadlines(live), key=lambda deadline: deadline.at, default=None)


def _deadlines(live: Live) -> Iterator[Deadline]:
    table = live.table
    if table.status == Status.CLOSED:
        return
    if table.paused_at:
        kept = PUBLIC_TABLE_KEPT if table.is_public else PRIVATE_TABLE_KEPT
        yield Deadline(table.paused_at + kept, Due.CLOSE)
    if table.host_away_since and live.attended:
        yield Deadline(_after(live, table.host_away_since, BRIEF_ABSENCE), Due.NEW_HOST)
    yield from _in_a_match(live) if live.in_play else _between_matches(live)


def _in_a_match(live: Live) -> Iterator[Deadline]:
    table = live.table
    if live.bot_on_turn and table.turn_began_at:
        patience = BOT_MISSED_AGAIN if live.worker_was_missed else BOT_RETRY
        yield Deadline(table.turn_began_at + patience, Due.BOT)
    if live.paused:
        return
    if table.turn_ends_at and not live.bot_on_turn:
        yield Deadline(table.turn_ends_at, Due.TIMEOUT)
    for seat in live.people:
        if seat.away_since and not seat.stand_in:
            yield Deadline(_after(live, seat.away_since, STAND_IN_AFTER), Due.STAND_IN, seat)


def _between_matches(live: Live) -> Iterator[Deadline]:
    if at := begins_at(live):
        yield Deadline(at, Due.BEGIN)
    if live.table.is_public and live.attended:
        for seat in live.people:
            if seat.away_since:
                yield Deadline(_after(live, seat.away_since, PUBLIC_SEAT_KEPT), Due.FREE_SEAT, seat)


def _after(live: Live, away_since: datetime, patience: timedelta) -> datetime:
    """An absence counts only from when somebody has been waiting."""
    return max(away_since, live.table.resumed_at) + patience


def begins_at(live: Live) -> datetime | None:
    """When the next match begins with no word from the host, if it is going to."""
    table = live.table
    present = [seat for seat in live.people if seat.is_connected]
    if table.status == Status.FINISHED:
        wanted = all(seat.wants_rematch for seat in present)
    else:
        wanted = table.starts_itself and not any(seat.is_open for seat in live.seats)
    if not (wanted and present):
        return None
    waits = [seat.away_since + BRIEF_ABSENCE for seat in live.people if seat.away_since]
    if not all(seat.entropy for seat in present):
        waits.append(table.changed_at + ENTROPY_WAIT)
    return max(waits, default=table.changed_at)


def time_for_turn(progress: Progress, turn_seconds: int) -> timedelta:
    hand = progress.game.hand
    assert hand
    # A new deal, and the end of the hand before it, take the whole allowance to show.
    latest_first = [seat for seat, _ in reversed(hand.moves)]
    since = latest_first.index(hand.turn) if hand.turn in latest_first else _MOST_MOVES_ALLOWED
    return timedelta(seconds=turn_seconds) + min(since, _MOST_MOVES_ALLOWED) * _ALLOWANCE_A_MOVE


def time_left(live: Live, now: datetime) -> float | None:
    """Seconds on the clock of the person on turn, which stands still in a pause."""
    table, seat = live.table, live.on_turn
    if not (table.turn_ends_at and seat and seat.player_id) or seat.stand_in:
        return None
    return round(max((table.turn_ends_at - (table.paused_at or now)).total_seconds(), 0), 1)


def settle(live: Live, now: datetime) -> None:
    """Start or end the table's pause, and note when the sweeper next has to look."""
    table = live.table
    host_is_here = table.host_id is not None and table.host_away_since is None
    waiting_for_people = live.paused if live.in_play else not (live.attended or host_is_here)
    if waiting_for_people and not table.paused_at:
        table.paused_at = now
    elif table.paused_at and not waiting_for_people:
        if table.turn_ends_at:
            table.turn_ends_at += now - table.paused_at
        table.paused_at, table.resumed_at, table.turn_began_at = None, now, now
    table.changed_at = now
    deadline = earliest(live)
    table.due_at = deadline.at if deadline else None


def restart_clock(live: Live, now: datetime) -> None:
    table = live.table
    table.turn_began_at, table.turn_ends_at = now, None
    if table.turn_seconds and live.progress and live.on_turn:
        allowed = time_for_turn(live.progress, table.turn_seconds)
        table.turn_ends_at = (table.paused_at or now) + allowed
