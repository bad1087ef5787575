"""The frames that show one version of a table. Cards in play reach them through `Match.view`
and the events' filter alone.

This runs for every move, so whatever did not change is taken over from the version before.
States are frozen, so a part that is the same object is known to be unchanged.
"""

from datetime import datetime
from typing import Any, NamedTuple, cast

import msgspec
from msgspec.structs import replace

import euchre
from euchre.cards import left_bower
from euchre.shuffle import commitment
from euchre.sure_tricks import sure_lead
from tables.domain import calls, clocks
from tables.domain.enums import Status, Visibility
from tables.domain.log import MatchLog
from tables.domain.state import TableState
from tables.sockets import lean, shapes, wire

_encode = msgspec.json.Encoder().encode


class _Private(NamedTuple):
    """What one seat knows and a spectator does not."""

    hand: tuple[str, ...]
    legal: tuple[str, ...]
    why_not: dict[str, str]
    sure_lead: str | None
    left_bower: str | None
    first_moves: tuple[wire.Move, ...]
    """The hand's moves as far as this seat's own swap or discard, which the others can't see."""

    def __repr__(self) -> str:
        # A seat's cards must not reach a log.
        return "_Private()"


class Frames:
    """One version of a table, for every socket in its room. It keeps no hold on `earlier`."""

    __slots__ = ("_log", "_match", "_private", "_public", "_table", "_table_json", "state")
    state: TableState
    _log: MatchLog | None
    _match: str | None
    _table: wire.Table
    _table_json: wire.Table | None
    _public: wire.View | None
    _private: dict[int, _Private]

    def __init__(self, state: TableState, now: datetime, earlier: "Frames | None" = None) -> None:
        self.state = state
        if earlier and state.match is earlier.state.match:
            self._match = earlier._match
        else:
            self._match = str(state.match.id) if state.match else None
        self._table = _table(state, now, earlier)
        self._table_json = None
        self._public, self._private = None, {}
        self._log = log = state.shown_log
        if log is None:
            return
        same_match = earlier and earlier._match == self._match
        before = earlier._log if earlier and same_match and not log.game.ended_early else None
        if not (earlier and earlier._public and before):
            self._public = _public(log, None, None)
        elif log is before:
            self._public, self._private = earlier._public, earlier._private
        else:
            self._public = _public(log, before, earlier._public)
            self._private = _still_true(earlier._private, before.game.hand, log.game.hand)

    def whole(self, player_id: int | None) -> str:
        """The public `state` frame."""
        if (table := self._table_for(player_id)) is not self._table:
            return wire.encode(self._state(player_id, table))
        if self._table_json is None:
            self._table_json = _encoded(self._table)
        return wire.encode(self._state(player_id, self._table_json))

    def lean(self, player_id: int | None, since: "Frames | None") -> str:
        """The frame for a lean socket that was last sent `since`, or nothing yet."""
        state = self._state(player_id, self._table_for(player_id))
        sent = since._state(player_id, since._table_for(player_id)) if since else None
        sent_log = since._log if since else None
        return wire.encode(lean.changes(state, self._log, sent, sent_log))

    def _table_for(self, player_id: int | None) -> wire.Table:
        """Someone who only watches is not told who else does, or who else was removed."""
        table = self._table
        if player_id in self.state.invited:
            table = replace(table, joinable=self.state.welcomes(player_id))
        if not (table.visitors or table.removed) or self.state.is_member(player_id):
            return table
        own = tuple(person for person in table.removed if person.id == player_id)
        return replace(table, visitors=(), removed=own)

    def _state(self, player_id: int | None, table: wire.Table) -> wire.State:
        state = self.state
        seat = state.seat_of(player_id)
        if seat:
            view = self._view(seat.position)
        else:
            # A socket is in the room for a moment before it can be turned away.
            view = self._public if state.policy.watchable else None
        return wire.State(
            seat=seat.position if seat else None,
            player=player_id,
            is_host=player_id is not None and player_id == state.host_id,
            match=self._match,
            seq=state.log.seq if state.log else 0,
            table=table,
            view=view,
            call=wire.Call(url, calls.service(url)) if seat and (url := state.call_url) else None,
        )

    def _view(self, seat: int) -> wire.View | None:
        public, log = self._public, self._log
        if public is None or log is None:
            return None
        own = self._private.get(seat)
        if own is None:
            own = self._private[seat] = _private(log.game, seat)
        return replace(
            public,
            hand=own.hand,
            legal=own.legal,
            why_not=own.why_not,
            sure_lead=own.sure_lead,
            left_bower=own.left_bower or public.left_bower,
            moves=own.first_moves + public.moves[len(own.first_moves) :],
        )


def _encoded(value: object) -> Any:
    """JSON that stands in for this value in a frame, so that it is encoded only once."""
    return msgspec.Raw(_encode(value))


def _table(state: TableState, now: datetime, earlier: Frames | None) -> wire.Table:
    if earlier and _same_people(state, earlier.state):
        shown = earlier._table
        seats, visitors, removed = shown.seats, shown.visitors, shown.removed
    else:
        seats = tuple(shapes.seat(state, seat) for seat in state.seats)
        visitors = tuple(shapes.person(state, id) for id in state.visitors)
        removed = tuple(shapes.person(state, id) for id in state.removed)
    if earlier and state.secret == earlier.state.secret:
        promise = earlier._table.commitment
    else:
        promise = commitment(state.secret)
    rules = state.log.game.rules if state.log else euchre.Rules.parse(state.rules)
    if earlier and earlier.state.log and rules is earlier.state.log.game.rules:
        house_rules = earlier._table.house_rules
    else:
        house_rules = shapes.house_rules(rules)
    host, origin = state.seat_of(state.host_id), state.origin
    return wire.Table(
        code=state.code,
        version=state.version,
        status=cast(Status, state.status),
        seats=seats,
        host=host.position if host else None,
        visibility=cast(Visibility, state.visibility),
        rules=state.rules,
        house_rules=house_rules,
        turn_seconds=state.turn_seconds,
        rated=state.rated,
        kind=origin.kind or None,
        origin=wire.Origin(origin.label, origin.url) if origin.label else None,
        rematch=state.policy.rematch,
        hints=state.allows_hints,
        starts_itself=state.starts_itself and state.status == Status.WAITING,
        joinable=state.welcomes_newcomers,
        paused=state.paused,
        time_left=clocks.time_left(state, now),
        matches_played=state.matches_played,
        commitment=promise,
        locked=state.locked and not state.is_public,
        stalled=state.stalled and not state.bot_on_turn,
        visitors=visitors,
        removed=removed,
        starts_in=clocks.starts_in(state, now),
        bell=bool(state.match and state.match.last_hand),
    )


def _same_people(state: TableState, earlier: TableState) -> bool:
    return (
        state.seats is earlier.seats
        and state.details_revision == earlier.details_revision
        and state.hints_taken == earlier.hints_taken
        and not (state.nudged or earlier.nudged)
    )


def _public(log: MatchLog, before: MatchLog | None, shown: wire.View | None) -> wire.View:
    """A spectator's view. `shown` is the one for `before`, another log of the same match."""
    game = log.game
    view = game.view(None)
    moves: tuple[wire.Move, ...] = ()
    tricks: tuple[wire.Trick, ...] = ()
    previous = outcome = seen_bower = None
    if before and shown and len(before.game.scored) == len(game.scored) and before.seq <= log.seq:
        moves, tricks, seen_bower = shown.moves, shown.tricks, shown.left_bower
        previous, outcome = shown.previous, shown.outcome
    elif game.scored:
        previous = _encoded(log.hand_record(len(game.scored) - 1))
        outcome = _encoded(shapes.outcome(game.scored[-1]))
    if len(tricks) < len(view.tricks):
        tricks += shapes.tricks(view.tricks[len(tricks) :])
    added = view.moves[len(moves) :]
    bower = left_bower(view.trump)
    if bower == view.upcard or any(bower in move.cards for _, move in added):
        seen_bower = bower
    return wire.View(
        hand=(),
        legal=(),
        why_not={},
        sure_lead=None,
        moves=moves + shapes.moves(added),
        left_bower=seen_bower,
        turn=view.turn,
        score=view.score,
        dealer=view.dealer,
        upcard=view.upcard,
        trump=view.trump,
        phase=view.phase,
        stuck=view.stuck,
        maker=view.maker,
        alone=view.alone,
        lone_defender=view.lone_defender,
        sitting_out=tuple(sorted(view.sitting_out)),
        counts=view.counts,
        trick=shapes.plays(view.trick),
        tricks=tricks,
        tricks_won=view.tricks_won,
        hand_number=len(log.by),
        target=game.rules.target,
        last_hand=game.rules.hands,
        winner=None if game.hand else game.winner,
        previous=previous,
        outcome=outcome,
    )


def _private(game: euchre.Match, seat: int) -> _Private:
    view = game.view(seat)
    seen, unseen_by_others = list(view.hand), 0
    for count, (by, move) in enumerate(view.moves, 1):
        if move.kind == "play":
            break
        if by == seat and move.cards:
            seen += move.cards
            unseen_by_others = count
    legal = tuple([str(move) for move in view.legal])
    why_not = {}
    if game.hand and view.phase == "play" and 0 < len(legal) < len(view.hand):
        for card in view.hand:
            if (play := f"play {card}") not in legal:
                why_not[card] = game.hand.why_not(euchre.Move.parse(play)) or ""
    bower = left_bower(view.trump)
    first_moves = shapes.moves(view.moves[:unseen_by_others])
    lead = sure_lead(view)
    known_bower = bower if bower in seen else None
    return _Private(
        view.hand, legal, why_not, str(lead) if lead else None, known_bower, first_moves
    )


def _still_true(
    private: dict[int, _Private], before: euchre.Hand | None, hand: euchre.Hand | None
) -> dict[int, _Private]:
    """The parts of those seats whose cards, trumps and choices are as they were."""
    if not (before and hand and before.deal is hand.deal and before.trump == hand.trump):
        return {}
    return {
        seat: own
        for seat, own in private.items()
        if before.held[seat] is hand.held[seat] and seat != before.turn and seat != hand.turn
    }
