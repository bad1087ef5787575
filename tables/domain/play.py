"""Commands that make a move. People, bots and the clock differ only in how they get the turn."""

from dataclasses import dataclass, replace
from zlib import crc32

from msgspec import structs

import euchre
from tables.domain import clocks, lifecycle, presence, seats
from tables.domain.commands import Inputs, PartlyRefused
from tables.domain.enums import By, StandIn
from tables.domain.state import TableState, TurnId
from tables.infra.refusals import Refusal


def person_moves(
    table: TableState, inputs: Inputs, player_id: int, turn_id: TurnId, text: str
) -> TableState:
    seat = seats.own(table, player_id)
    try:
        check_own_turn(table, player_id, turn_id)
        attentive = table
        if seat.timeouts or seat.stand_in:
            attentive = seats.update(table, seat.position, timeouts=0, stand_in="")
        return _move(attentive, inputs, text, By.PERSON)
    except Refusal as refusal:
        # A move that the stand-in has beaten to it still shows that its person is back.
        raise PartlyRefused(refusal, presence.come_back(table, inputs, player_id)) from None


def bot_moves(
    table: TableState, inputs: Inputs, turn_id: TurnId, move: euchre.Move, by: By = By.BOT
) -> TableState:
    check_current(table, turn_id)
    if not table.bot_on_turn:
        raise Refusal("stale", "A person has this turn.")
    if table.worker_missed:
        table = structs.replace(table, worker_missed=False)
    return _move(table, inputs, move, by)


def time_out(table: TableState, inputs: Inputs, move: euchre.Move) -> TableState:
    """Make one move for a person whose clock has run out."""
    seat = table.on_turn
    assert seat
    table = seats.update(table, seat.position, timeouts=seat.timeouts + 1)
    if seat.timeouts + 1 >= clocks.TIMEOUTS_BEFORE_STAND_IN:
        why = StandIn.IDLE if seat.is_connected else StandIn.AWAY
        table = seats.update(table, seat.position, stand_in=why)
    return _move(table, inputs, move, By.FALLBACK)


def _move(table: TableState, inputs: Inputs, move: euchre.Move | str, by: By) -> TableState:
    assert table.log
    try:
        log = table.log.after_move(move, by.value)
    except euchre.IllegalMove as fault:
        raise Refusal("illegal", str(fault)) from None
    return lifecycle.advance(table, inputs, log)


def check_current(table: TableState, turn_id: TurnId) -> None:
    current = table.turn_id
    if current is None:
        raise Refusal("stale", "No match is being played at this table just now.")
    if current != turn_id:
        raise Refusal("stale", "The game has moved on since that was sent.")


def check_own_turn(table: TableState, player_id: int, turn_id: TurnId) -> None:
    seat = seats.own(table, player_id)
    check_current(table, turn_id)
    if seat is not table.on_turn:
        raise Refusal("not_your_turn", "It isn't your turn.")


@dataclass(frozen=True, slots=True)
class Turn:
    """All that the computer is told when it has to choose for a seat."""

    id: TurnId
    view: euchre.View
    level: str | None
    """The bot that has the turn, or None if a person has it."""
    player_id: int | None
    seed: int
    patient: bool
    """Whether to wait for Hard to be ready, rather than have Medium play."""


def turn_at(table: TableState) -> Turn | None:
    turn_id, seat, duplicate = table.turn_id, table.on_turn, table.policy.duplicate
    if not (table.log and turn_id and seat):
        return None
    view = table.log.game.view(seat.position)
    view, seed = bot_view(view, turn_id.match, turn_id.seq, duplicate=duplicate)
    return Turn(turn_id, view, table.bot_on_turn, seat.player_id, seed, duplicate)


def bot_view(
    view: euchre.View, match: str, seq: int, *, duplicate: bool
) -> tuple[euchre.View, int]:
    """The view and the seed. Each duplicate deal is played from 0-0, the same way for everyone."""
    if not duplicate:
        return view, crc32(f"{match}:{seq}".encode())
    fresh = replace(view, rules=euchre.Rules(), score=(0, 0), scored=())
    return fresh, 100 * len(view.scored) + len(view.moves)
