"""The command that does whatever has become due because time has passed."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

import euchre
from tables.domain import access, clocks, lifecycle, play, seating, seats
from tables.domain.clocks import Deadline, Due
from tables.domain.commands import Inputs
from tables.domain.enums import By, Ending, StandIn
from tables.domain.state import TableState

# Browsers take a few seconds to notice that the server is back.
_TIME_TO_RECONNECT = timedelta(seconds=10)

Choose = Callable[[play.Turn], euchre.Move]


class Outage(NamedTuple):
    began_at: datetime
    ended_at: datetime


def act(
    table: TableState,
    inputs: Inputs,
    choose: Choose,
    outages: Sequence[Outage],
    no_workers: bool = False,
) -> TableState:
    """`choose` gives the server's move for a seat that is out of time."""
    for outage in outages:
        if outage.ended_at > (table.extended_at or table.created_at):
            table = _extend(table, outage)
    table = clocks.pause_or_resume(table, inputs.now)
    while (deadline := clocks.earliest(table)) and deadline.at <= inputs.now:
        if deadline.what is Due.BOT:
            table = _call_bot(table, inputs, choose, no_workers)
        else:
            table = _act_on(table, inputs, deadline, choose)
    return clocks.schedule(table, inputs.now)


def _extend(table: TableState, outage: Outage) -> TableState:
    """Time for which the server was down is charged to nobody."""
    ended_at = outage.ended_at

    def lost_since(at: datetime) -> timedelta:
        return ended_at - max(outage.began_at, at)

    if table.turn_began_at and table.turn_began_at < ended_at:
        extra = lost_since(table.turn_began_at) + _TIME_TO_RECONNECT
        ends_at = table.turn_ends_at and table.turn_ends_at + extra
        table = replace(table, turn_began_at=ended_at, turn_ends_at=ends_at)
    if table.paused_at and table.paused_at < ended_at:
        table = replace(table, paused_at=table.paused_at + lost_since(table.paused_at))
    return replace(table, resumed_at=max(table.resumed_at, ended_at), extended_at=ended_at)


def _act_on(table: TableState, inputs: Inputs, deadline: Deadline, choose: Choose) -> TableState:
    seat = deadline.seat
    match deadline.what:
        case Due.TIMEOUT:
            turn = play.turn_at(table)
            assert turn
            return play.time_out(table, inputs, choose(turn))
        case Due.STAND_IN:
            assert seat
            if seat is table.on_turn:
                table = replace(table, turn_began_at=inputs.now)
            return seats.update(table, seat.position, stand_in=StandIn.AWAY)
        case Due.STALL:
            return replace(table, stalled=True)
        case Due.DROP_CLAIM:
            assert seat and seat.claimant_id is not None
            return seats.withdraw_claim(table, seat.claimant_id)
        case Due.FREE_SEAT:
            assert seat
            return seating.vacate(table, inputs, seat)
        case Due.NEW_HOST:
            return seats.hand_over(table)
        case Due.BEGIN:
            return lifecycle.begin(table, inputs)
        case Due.CLOSE if table.clock_with_company and len(table.people) == 1:
            # Letting people drop in does not cost someone the game that they have put down.
            return access.make_private(table)
        case Due.CLOSE:
            return lifecycle.close(table, inputs, Ending.DESERTED)
    raise AssertionError(deadline.what)


def _call_bot(table: TableState, inputs: Inputs, choose: Choose, no_workers: bool) -> TableState:
    """Ask a worker or, if none is coming, play the bots' turns, to the end of the hand at most."""
    assert table.turn_began_at and table.log
    overdue = inputs.now >= clocks.bot_overdue_at(table, table.turn_began_at)
    hopeless = table.worker_missed or (no_workers and not table.policy.duplicate)
    first_call = table.paced and not table.bot_was_called
    if not overdue and (first_call or not hopeless):
        return replace(table, bot_retried_at=inputs.now)
    deals = len(table.log.by)
    while turn := play.turn_at(table):
        table = play.bot_moves(table, inputs, turn.id, choose(turn), By.FALLBACK)
        assert table.log
        if not table.bot_may_move or len(table.log.by) > deals:
            break
    return replace(table, worker_missed=True)
