"""Making a move. People, bots and the sweeper differ only in how they come to have the turn."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from zlib import crc32

import euchre
from tables import broadcast, deadlines, log, protocol, recent, signals
from tables.editing import commit_move, editing
from tables.events import Whisper
from tables.live import Live, TurnId
from tables.models import By, Kind, StandIn, Table
from tables.refusals import Refusal
from tables.services import matches, presence, seats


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


def as_the_computer_sees(
    view: euchre.View, kind: str, match: str, seq: int
) -> tuple[euchre.View, int]:
    """The view and the seed. Each daily deal is played from 0-0, the same way for everyone."""
    if kind != Kind.DAILY:
        return view, crc32(f"{match}:{seq}".encode())
    fresh = replace(view, rules=euchre.Rules(), score=(0, 0), scored=())
    return fresh, 100 * len(view.scored) + len(view.moves)


def turn_at(live: Live) -> Turn | None:
    turn_id, seat = live.turn_id, live.on_turn
    if not (live.progress and turn_id and seat):
        return None
    kind, view = live.table.kind, live.progress.game.view(seat.position)
    view, seed = as_the_computer_sees(view, kind, turn_id.match, turn_id.seq)
    return Turn(turn_id, view, live.bot_on_turn, seat.player_id, seed, kind == Kind.DAILY)


def find_turn(turn_id: TurnId) -> Turn:
    live = Live.load(turn_id.code)
    _check_current(live, turn_id)
    recent.keep(live)
    turn = turn_at(live)
    assert turn
    return turn


def find_bot_turn(turn_id: TurnId) -> Turn:
    """Who holds the seat is only a guess, which making the move will check."""
    live = recent.guess(turn_id)
    turn = turn_at(live) if live and live.bot_on_turn else None
    return turn or find_turn(turn_id)


def person_moves(player_id: int, turn_id: TurnId, text: str) -> None:
    try:
        move = euchre.Move.parse(text)
    except euchre.UnreadableMove as fault:
        raise Refusal("illegal", str(fault)) from None
    stood_in = False

    def check(live: Live) -> None:
        nonlocal stood_in
        stood_in = bool(seats.own_seat(live, player_id).stand_in)
        _check_own(live, player_id, turn_id)

    try:
        _make(turn_id, move, By.PERSON, check)
    except Refusal:
        # A move that the stand-in has beaten to it still shows that its person is back.
        if stood_in:
            presence.come_back(turn_id.code, player_id)
        raise


def bot_moves(turn_id: TurnId, move: euchre.Move, by: By = By.BOT) -> Turn | None:
    """Make a bot's move. If a bot is next too, that turn is returned for the caller to play."""

    def check(live: Live) -> None:
        _check_current(live, turn_id)
        if not live.bot_on_turn:
            raise Refusal("stale", "A person has this turn.")

    live = _make(turn_id, move, by, check)
    return turn_at(live) if live.bot_on_turn and not live.bot_holds_back else None


def _make(turn_id: TurnId, move: euchre.Move, by: By, check: Callable[[Live], None]) -> Live:
    in_person = by == By.PERSON
    # Memory may be out of date, so a refusal from it is never the last word.
    with suppress(Refusal):
        if live := recent.guess(turn_id):
            check(live)
            progress = _after(live, move, by)
            if progress.game.hand and commit_move(live, progress, wake_bot=in_person):
                return live
    with editing(turn_id.code, wake_bot=in_person) as live:
        check(live)
        if in_person and (seat := live.on_turn) and (seat.timeouts or seat.stand_in):
            seat.timeouts, seat.stand_in = 0, ""
            seat.save()
        _apply(live, move, by)
    return live


def time_out(live: Live, move: euchre.Move) -> None:
    """Make one move for a person whose clock has run out."""
    seat = live.on_turn
    assert seat
    seat.timeouts += 1
    if seat.timeouts >= deadlines.TIMEOUTS_BEFORE_STAND_IN:
        seat.stand_in = StandIn.IDLE if seat.is_connected else StandIn.AWAY
    seat.save()
    _apply(live, move, By.FALLBACK)


def ask_for_hint(player_id: int, turn_id: TurnId) -> None:
    live = Live.load(turn_id.code)
    _check_own(live, player_id, turn_id)
    if not live.allows_hints:
        raise Refusal("forbidden", "Hints are off in this match.")
    signals.hint_asked.send_robust(Table, turn=turn_id)


def give_hint(turn: Turn, move: euchre.Move, reason: str) -> None:
    if turn.player_id is not None:
        code, match, seq = turn.id
        frame = protocol.write("hint", match=match, seq=seq, move=str(move), reason=reason)
        broadcast.publish(code, Whisper(turn.player_id, frame))


def _after(live: Live, move: euchre.Move, by: By) -> log.Progress:
    assert live.progress
    try:
        return live.progress.after_move(move, by.value)
    except euchre.IllegalMove as fault:
        raise Refusal("illegal", str(fault)) from None


def _apply(live: Live, move: euchre.Move, by: By) -> None:
    log.append_move(progress := _after(live, move, by))
    matches.advance(live, progress)


def _check_current(live: Live, turn_id: TurnId) -> None:
    if live.turn_id is None:
        raise Refusal("stale", "No match is being played at this table just now.")
    if live.turn_id != turn_id:
        raise Refusal("stale", "The game has moved on since that was sent.")


def _check_own(live: Live, player_id: int, turn_id: TurnId) -> None:
    seat = seats.own_seat(live, player_id)
    _check_current(live, turn_id)
    if seat is not live.on_turn:
        raise Refusal("not_your_turn", "It isn't your turn.")
