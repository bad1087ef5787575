"""What a `?lean=1` socket is sent: the changes since its last frame, and the hand's events.

A frame has only the fields of the state that changed, and the same goes within its `table` and
its `view`. The fields of a view that the events already tell are never sent, and `previous` comes
without its moves. The other half of this is frontend/static/js/table/changes.js.
"""

from itertools import compress
from operator import ne
from typing import Any, cast

from msgspec import UNSET, Struct
from msgspec.structs import astuple

from euchre.events import Event, events
from tables.domain.enums import By
from tables.domain.log import MatchLog
from tables.sockets import wire

_TOLD_BY_EVENTS = ("moves", "turn", "counts", "trick", "tricks", "tricks_won")


def changes(
    state: wire.State, log: MatchLog | None, sent: wire.State | None, sent_log: MatchLog | None
) -> wire.Changes:
    """What turns `sent` into `state`. Each comes with the log from which its view was made."""
    changed = _changed(state, sent)
    if "table" in changed:
        changed["table"] = _changed(state.table, sent.table if sent else None)
    if state.view is None or log is None:
        return wire.Changes(**changed)

    view = _changed(state.view, sent.view if sent else None)
    for name in _TOLD_BY_EVENTS:
        view.pop(name, None)
    if view.get("previous"):
        del view["previous"]
        changed["previous"] = _short_record(log)
    changed["view"] = view or UNSET
    if not (sent and sent_log and _follows(state, sent)):
        changed["forget_events"], sent_log = True, None
    return wire.Changes(**changed, events=_events(log, state.seat, sent_log) or UNSET)


def _changed(new: Struct, old: Struct | None) -> dict[str, Any]:
    values = astuple(new)
    fields = zip(new.__struct_fields__, values, strict=True)
    return dict(fields if old is None else compress(fields, map(ne, values, astuple(old))))


def _short_record(log: MatchLog) -> wire.ShortRecord:
    number = len(log.game.scored) - 1
    hand = log.game.scored[number]
    return wire.ShortRecord(
        dealer=hand.deal.dealer,
        hands=hand.deal.hands,
        upcard=hand.deal.upcard,
        kitty=hand.deal.kitty,
        points=hand.points,
        by=cast(tuple[By, ...], log.by[number]),
        revealed={move.kind: str(move) for _, move in hand.moves if move.concealed() is not move},
    )


def _follows(state: wire.State, sent: wire.State) -> bool:
    """Whether the events that the browser holds can be added to, with no gap."""
    if not (state.view and sent.view and (state.match, state.seat) == (sent.match, sent.seat)):
        return False
    return state.seq >= sent.seq and 0 <= state.view.hand_number - sent.view.hand_number <= 1


def _events(log: MatchLog, seat: int | None, sent: MatchLog | None) -> list[Event]:
    """Those since `sent`, or else those of the last two hands."""
    hands, told = log.hands, sent.hands if sent else ()
    first = len(told) - 1 if told else max(len(hands) - 2, 0)
    found: list[Event] = []
    # The score before each hand is worked back from the present one.
    ours, theirs = log.game.score
    for number in reversed(range(first, len(hands))):
        hand = hands[number]
        points = hand.points
        ours, theirs = ours - points[0], theirs - points[1]
        since = told[number] if number < len(told) else None
        found[:0] = events(hand, seat, (ours, theirs), since)
    return found
