"""A table's deadlines and clocks.

Deadlines are worked out from the state, so no timer can outlive its match or die with its process.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from euchre import Hand
from tables.domain.enums import NoShow, Status
from tables.domain.state import Seat, TableState

# A bot answers in milliseconds. After this its task is taken for lost, and sent again.
BOT_RETRY = timedelta(seconds=2)
# After this no worker is coming, and the sweeper plays the turn itself.
BOT_OVERDUE = timedelta(seconds=6)
# Duplicate deals are fair only if the same bot plays them for all, so it is given far longer.
DUPLICATE_BOT_OVERDUE = timedelta(minutes=2)
# With no worker at all, a table is not made to wait that long at every turn.
BOT_MISSED_AGAIN = timedelta(seconds=0.4)
WATCHING_PACE = timedelta(seconds=0.6)
STAND_IN_AFTER = timedelta(seconds=30)
# Long enough for a reload. After it a host hands over, a claim lapses, and a rematch begins.
BRIEF_ABSENCE = timedelta(seconds=10)
# With no clock, a turn that has lasted this long may be nudged, or given to a bot.
# A rematch that has been held up this long may be started by anyone who asked for it.
STALLED_AFTER = timedelta(minutes=1)
NO_SHOW_WAIT = timedelta(minutes=1)
PUBLIC_SEAT_KEPT = timedelta(minutes=2)
ENTROPY_WAIT = timedelta(seconds=3)
PUBLIC_TABLE_KEPT = timedelta(minutes=10)
PRIVATE_TABLE_KEPT = timedelta(weeks=1)
TIMEOUTS_BEFORE_STAND_IN = 2
PUBLIC_TURN_SECONDS = 30

# The browser shows the moves since a person's last turn one by one, and that is not their time.
_ALLOWANCE_A_MOVE = timedelta(seconds=0.75)
_MOST_MOVES_ALLOWED = 8


class Due(Enum):
    BOT = auto()
    TIMEOUT = auto()
    STAND_IN = auto()
    STALL = auto()
    DROP_CLAIM = auto()
    FREE_SEAT = auto()
    NEW_HOST = auto()
    BEGIN = auto()
    CLOSE = auto()


class Deadline(NamedTuple):
    at: datetime
    what: Due
    seat: Seat | None = None


def earliest(table: TableState) -> Deadline | None:
    return min(_deadlines(table), key=lambda deadline: deadline.at, default=None)


def _deadlines(table: TableState) -> Iterator[Deadline]:
    if table.closed:
        return
    if table.paused_at:
        # Walking away from a rated match is a forfeit, which can't be put off for a week.
        hurried = table.is_public or (table.rated and table.in_play)
        kept = PUBLIC_TABLE_KEPT if hurried else PRIVATE_TABLE_KEPT
        yield Deadline(max(table.paused_at, table.starts_at or table.paused_at) + kept, Due.CLOSE)
    if table.host_away_since and table.attended:
        yield Deadline(_after(table, table.host_away_since, BRIEF_ABSENCE), Due.NEW_HOST)
    yield from _in_a_match(table) if table.in_play else _between_matches(table)


def _in_a_match(table: TableState) -> Iterator[Deadline]:
    bot = table.bot_on_turn
    if bot and table.turn_began_at:
        yield Deadline(_bot_due_at(table, table.turn_began_at), Due.BOT)
    for seat in table.seats:
        if seat.claimant_away_since:
            yield Deadline(seat.claimant_away_since + BRIEF_ABSENCE, Due.DROP_CLAIM, seat)
    if table.paused:
        return
    if table.turn_began_at and not (bot or table.turn_ends_at or table.stalled) and _shared(table):
        yield Deadline(table.turn_began_at + STALLED_AFTER, Due.STALL)
    if table.turn_ends_at and not bot:
        yield Deadline(table.turn_ends_at, Due.TIMEOUT)
    for seat in table.seats:
        if seat.away_since and not seat.stand_in:
            yield Deadline(_after(table, seat.away_since, STAND_IN_AFTER), Due.STAND_IN, seat)


def _shared(table: TableState) -> bool:
    """Someone who plays alone with bots keeps nobody waiting."""
    return len({table.host_id, *(seat.player_id for seat in table.seats)} - {None}) > 1


def _bot_due_at(table: TableState, began_at: datetime) -> datetime:
    called_at = table.bot_retried_at if table.bot_was_called else None
    if table.paced and not called_at:
        return began_at + WATCHING_PACE
    if table.worker_missed:
        return (called_at or began_at) + BOT_MISSED_AGAIN
    if not called_at:
        return began_at + BOT_RETRY
    # Each try waits as long as all those before it, so that a busy worker is not swamped.
    retry_at = called_at + max(BOT_RETRY, called_at - began_at)
    return min(retry_at, bot_overdue_at(table, began_at))


def bot_overdue_at(table: TableState, began_at: datetime) -> datetime:
    return began_at + (DUPLICATE_BOT_OVERDUE if table.policy.duplicate else BOT_OVERDUE)


def _between_matches(table: TableState) -> Iterator[Deadline]:
    if at := begins_at(table):
        yield Deadline(at, Due.BEGIN)
    if table.turn_began_at and not table.stalled and _rematch_is_held_up(table):
        yield Deadline(table.turn_began_at + STALLED_AFTER, Due.STALL)
    if table.is_public and table.attended and not table.policy.fixed_seats:
        for seat in table.seats:
            if seat.away_since:
                at = _after(table, seat.away_since, PUBLIC_SEAT_KEPT)
                yield Deadline(at, Due.FREE_SEAT, seat)


def _rematch_is_held_up(table: TableState) -> bool:
    """Some who are here have asked, and some have not. The first to ask set `turn_began_at`."""
    return {seat.wants_rematch for seat in table.seats if seat.is_connected} == {True, False}


def _after(table: TableState, away_since: datetime, patience: timedelta) -> datetime:
    """An absence counts only from when somebody has been waiting."""
    return max(away_since, table.resumed_at) + patience


def begins_at(table: TableState) -> datetime | None:
    """When the next match begins with no word from the host, if it is going to."""
    present = [seat for seat in table.seats if seat.is_connected]
    has_entropy = all(seat.entropy for seat in present)
    ready_at = table.changed_at if has_entropy else table.changed_at + ENTROPY_WAIT
    if table.status == Status.WAITING and table.starts_at:
        return _begins_on_time(table, table.starts_at, ready_at)
    if table.status == Status.FINISHED:
        wanted = all(seat.wants_rematch for seat in present)
    else:
        wanted = table.starts_itself and not any(seat.is_open for seat in table.seats)
    if not (wanted and present):
        return None
    reloads = [seat.away_since + BRIEF_ABSENCE for seat in table.seats if seat.away_since]
    return max([ready_at, *reloads])


def _begins_on_time(table: TableState, starts_at: datetime, ready_at: datetime) -> datetime | None:
    """At its start time if its people are there. If not, the policy says whether it waits."""
    all_there = all(seat.is_connected for seat in table.people)
    if table.policy.no_show == NoShow.START:
        # Nobody could come while the server was down.
        latest = max(
            starts_at, table.extended_at + NO_SHOW_WAIT if table.extended_at else starts_at
        )
        return min(ready_at, latest) if all_there and table.people else latest
    times = []
    if all_there:
        times.append(max(starts_at, ready_at))
    if table.policy.no_show == NoShow.STAND_IN:
        times.append(max(starts_at, table.extended_at or starts_at) + NO_SHOW_WAIT)
    return min(times, default=None)


def starts_in(table: TableState, now: datetime) -> float | None:
    """Seconds until a table with a start time begins, whoever has come by then."""
    at = begins_at(table) if table.status == Status.WAITING and table.starts_at else None
    return round(max((at - now).total_seconds(), 0), 1) if at else None


def time_left(table: TableState, now: datetime) -> float | None:
    """Seconds on the clock of the person on turn, which stands still in a pause."""
    seat = table.on_turn
    if not (table.turn_ends_at and seat and seat.player_id) or seat.stand_in:
        return None
    return round(max((table.turn_ends_at - (table.paused_at or now)).total_seconds(), 0), 1)


def restart(table: TableState, now: datetime) -> TableState:
    """Give whoever is on turn a whole turn's time."""
    ends_at = None
    if table.turn_seconds and table.in_play and table.log and (hand := table.log.game.hand):
        ends_at = (table.paused_at or now) + _time_for_turn(hand, table.turn_seconds)
    return replace(table, turn_began_at=now, turn_ends_at=ends_at, stalled=False, nudged=False)


def fit_to_company(table: TableState, now: datetime) -> TableState:
    """A table that strangers may drop in on has a clock while it has a second person."""
    if not table.clock_with_company:
        return table
    seconds = PUBLIC_TURN_SECONDS if len(table.people) > 1 else None
    if seconds == table.turn_seconds:
        return table
    return restart(replace(table, turn_seconds=seconds), now)


def _time_for_turn(hand: Hand, turn_seconds: int) -> timedelta:
    # A new deal, and the end of the hand before it, take the whole allowance to show.
    latest_first = [seat for seat, _ in reversed(hand.moves)]
    since = latest_first.index(hand.turn) if hand.turn in latest_first else _MOST_MOVES_ALLOWED
    return timedelta(seconds=turn_seconds) + min(since, _MOST_MOVES_ALLOWED) * _ALLOWANCE_A_MOVE


def pause_or_resume(table: TableState, now: datetime) -> TableState:
    if table.in_play:
        waits_for_people = table.paused
    else:
        host_is_here = table.host_id is not None and table.host_away_since is None
        waits_for_people = not (table.attended or host_is_here)
    if waits_for_people and not table.paused_at:
        return replace(table, paused_at=now)
    if table.paused_at and not waits_for_people:
        ends_at = table.turn_ends_at and table.turn_ends_at + (now - table.paused_at)
        return replace(
            table, paused_at=None, resumed_at=now, turn_began_at=now, turn_ends_at=ends_at
        )
    return table


def schedule(table: TableState, now: datetime) -> TableState:
    """Note when the sweeper has to look next.

    `due_at` is indexed, and Postgres updates a row in place only if no indexed column changes. So
    a time that is still to come is never put later: the sweeper just finds nothing to do then.
    """
    deadline = earliest(table)
    due_at = deadline.at if deadline else None
    if table.due_at and table.due_at > now and not table.closed:
        due_at = min(table.due_at, due_at or table.due_at)
    return table if due_at == table.due_at else replace(table, due_at=due_at)
