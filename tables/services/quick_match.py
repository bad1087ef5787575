"""Seats a player with other people, at a table where none of them can hold the game up."""

from contextlib import suppress
from datetime import datetime

from django.db.models import Q
from msgspec.structs import replace

from tables.domain import clocks, seating, seats
from tables.domain.commands import Inputs
from tables.domain.enums import Status, Visibility
from tables.domain.hosting import OPEN
from tables.domain.state import Seat, TableState
from tables.infra import locks
from tables.infra.refusals import Refusal
from tables.services import selectors
from tables.services.hosting import ME, host_table
from tables.store import clock
from tables.store.commit import commit

_TABLES_TRIED = 50


def quick_match(player_id: int, drop_in: bool = False) -> str:
    """The code of the best table that will have this player, or of a new one.

    With `drop_in` it may be a table in play, where they take a bot's seat at the next deal.
    """
    # One at a time, or two people who come together would each open a table and wait alone.
    with locks.hold("quick-match"):
        for table in _candidates(player_id, drop_in):
            with suppress(Refusal):
                return commit(table.code, _join, player_id, drop_in).code
        wishes = [ME, OPEN, OPEN, OPEN]
        public = Visibility.PUBLIC
        return host_table(player_id, wishes, visibility=public, starts_itself=True).code


def _candidates(player_id: int, drop_in: bool) -> list[TableState]:
    """The tables worth trying, the best first."""
    clock.synchronize()
    now = clock.now()
    public = selectors.public_tables().filter(rated=False, origin={})
    waiting = public.filter(status=Status.WAITING, starts_itself=True, rules={})
    theirs = Q(seats__player=player_id) | Q(seats__claimant=player_id)
    lately = Q(paused_at__isnull=True) | Q(paused_at__gt=now - clocks.BRIEF_ABSENCE)
    searches = [waiting.filter(theirs), waiting.filter(lately)]
    if drop_in:
        playing = public.filter(lately, status=Status.PLAYING)
        free = Q(seats__player__isnull=True, seats__claimant__isnull=True)
        searches += [playing.filter(theirs), playing.filter(free).distinct()]
    found = {table.code: table for search in searches for table in search[:_TABLES_TRIED]}

    def rank(table: TableState) -> tuple[bool, bool, bool, bool, int, datetime]:
        people = sum(not _has_gone(seat, now) for seat in table.people)
        own = bool(table.seat_of(player_id) or table.claim_of(player_id))
        # A table of their own that everyone has left is worse than any with people at it.
        return not people, not own, table.in_play, bool(table.rules), -people, table.created_at

    return sorted(map(selectors.outline, found.values()), key=rank)


def _join(table: TableState, inputs: Inputs, player_id: int, drop_in: bool) -> TableState:
    """The command. It checks everything again, since the table may have changed."""
    if table.is_public and (table.turn_seconds or table.clock_with_company):
        if table.status == Status.WAITING and table.starts_itself:
            return _wait_with(table, inputs, player_id)
        if table.in_play and drop_in:
            return _drop_in(table, inputs, player_id)
    raise _unsuitable()


def _wait_with(table: TableState, inputs: Inputs, player_id: int) -> TableState:
    """Take an open seat or keep one's own, and free those of people who have gone."""
    own = table.seat_of(player_id)
    if own and own.away_since:
        # They are on their way back, which whoever asks next has to see.
        table = seats.update(table, own.position, away_since=inputs.now)
        table = replace(table, paused_at=table.paused_at and inputs.now)
    gone = [seat.position for seat in table.people if _has_gone(seat, inputs.now)]
    if len(gone) == len(table.people):
        raise _unsuitable()
    for position in gone:
        table = seating.vacate(table, inputs, table.seats[position])
    if own:
        return table
    for seat in table.seats:
        if seat.is_open:
            table = seating.sit(table, inputs, player_id, seat.position)
            return replace(table, paused_at=table.paused_at and inputs.now)
    raise _unsuitable()


def _drop_in(table: TableState, inputs: Inputs, player_id: int) -> TableState:
    if table.seat_of(player_id):
        return table
    if claimed := table.claim_of(player_id):
        away_since = claimed.claimant_away_since and inputs.now
        return seats.update(table, claimed.position, claimant_away_since=away_since)
    assert table.match
    # Someone who has left this match and asks for another does not want this one again.
    has_left = any(each.player_id == player_id and each.left_at for each in table.match.tenures)
    free = [seat for seat in table.seats if seat.level and seat.claimant_id is None]
    if has_left or not (table.attended and free):
        raise _unsuitable()
    seat = min(free, key=lambda each: (each.kept_for_id != player_id, bool(each.kept_for_id)))
    return seating.sit(table, inputs, player_id, seat.position)


def _has_gone(seat: Seat, now: datetime) -> bool:
    """Someone who has only just asked is on their way, and has no socket yet."""
    return seat.away_since is not None and seat.away_since <= now - clocks.BRIEF_ABSENCE


def _unsuitable() -> Refusal:
    return Refusal("stale", "This table has no place for a quick match.")
