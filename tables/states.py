"""The `state` that each socket is sent. Cards in play reach it through `Match.view` alone."""

from threading import Lock
from typing import Any

import msgspec
from cachetools import LRUCache, cached
from django.utils import timezone

from euchre import Hand, Move, Rules, View
from euchre.cards import left_bower
from euchre.hand import Plays
from euchre.shuffle import commitment
from tables import deadlines, occupants
from tables.events import Snapshot
from tables.live import Live
from tables.log import Progress
from tables.models import Seat, Status

_encode = msgspec.json.Encoder().encode


def snapshot(live: Live) -> Snapshot:
    """The table for every audience at once, so that it is built one time for all its sockets."""
    table, progress = live.table, live.progress
    viewers = [*(seat.position for seat in live.people), None]
    views = _views(progress, viewers) if progress else [b"null"] * len(viewers)
    return Snapshot(
        version=table.version,
        closed=table.status == Status.CLOSED,
        host=table.host_id,
        match=str(progress.match_id) if progress else None,
        seq=progress.seq if progress else 0,
        table=_encode(_table(live)),
        seated={
            seat.player_id: (seat.position, view)
            for seat, view in zip(live.people, views, strict=False)
            if seat.player_id is not None
        },
        # A socket is in the room for a moment before it can be turned away.
        public_view=b"null" if table.kind else views[-1],
    )


def frame(snapshot: Snapshot, player_id: int | None) -> str:
    """One socket's share of a snapshot."""
    spectator = (None, snapshot.public_view)
    seat, view = spectator if player_id is None else snapshot.seated.get(player_id, spectator)
    state = {
        "type": "state",
        "seat": seat,
        "player": player_id,
        "is_host": player_id is not None and player_id == snapshot.host,
        "match": snapshot.match,
        "seq": snapshot.seq,
        "table": msgspec.Raw(snapshot.table),
        "view": msgspec.Raw(view),
    }
    return _encode(state).decode()


def _table(live: Live) -> dict[str, Any]:
    table = live.table
    host = live.seat_of(table.host_id)
    rules = live.progress.game.rules if live.progress else Rules.parse(table.rules)
    return {
        "code": table.code,
        "version": table.version,
        "status": table.status,
        "seats": [_seat(seat) for seat in live.seats],
        "host": host.position if host else None,
        "visibility": table.visibility,
        "rules": table.rules,
        "house_rules": rules.in_words(),
        "turn_seconds": table.turn_seconds,
        "rated": table.rated,
        "kind": table.kind or None,
        "hints": live.allows_hints,
        "starts_itself": table.starts_itself and table.status == Status.WAITING,
        "joinable": live.in_play and live.welcomes_newcomers,
        "paused": live.paused,
        "time_left": deadlines.time_left(live, timezone.now()),
        "matches_played": table.matches_played,
        "commitment": commitment(table.secret),
    }


def _seat(seat: Seat) -> dict[str, Any]:
    claimant = {"id": seat.claimant_id, "name": str(seat.claimant)} if seat.claimant_id else None
    return {
        **occupants.describe(seat),
        "player": seat.player_id,
        "connected": seat.is_connected,
        "stand_in": seat.stand_in or None,
        "claimant": claimant,
        "entropy": bool(seat.entropy),
        "wants_rematch": seat.wants_rematch,
        "wins": seat.wins,
    }


def _views(progress: Progress, viewers: list[int | None]) -> list[bytes]:
    game = progress.game
    views = [game.view(seat) for seat in viewers]
    shared = {
        **_public(views[viewers.index(None)]),
        "hand_number": len(progress.by),
        "target": game.rules.target,
        "last_hand": game.rules.hands,
        "winner": game.winner,
        **_last_hand(progress),
    }
    # Most of a view is the same for every seat, so that part is encoded once, and spliced in.
    tail = b"," + _encode(shared)[1:]
    return [_encode(_own(view, game.hand))[:-1] + tail for view in views]


# A table's entry is used at every move, so it is those of earlier hands that make way.
@cached(LRUCache(1000), lambda progress: (progress.match_id, len(progress.game.scored)), Lock())
def _last_hand(progress: Progress) -> dict[str, msgspec.Raw | None]:
    scored = progress.game.scored
    if not scored:
        return {"previous": None, "outcome": None}
    parts = {"previous": progress.hand_record(len(scored) - 1), "outcome": outcome(scored[-1])}
    return {name: msgspec.Raw(_encode(part)) for name, part in parts.items()}


def _own(view: View, hand: Hand | None) -> dict[str, Any]:
    seen = {view.upcard, *view.hand, *(card for _, move in view.moves for card in move.cards)}
    bower = left_bower(view.trump)
    return {
        "hand": view.hand,
        "legal": [str(move) for move in view.legal],
        "why_not": _why_not(view, hand) if hand else {},
        "moves": [{"seat": seat, "move": str(move)} for seat, move in view.moves],
        "left_bower": bower if bower in seen else None,
    }


def _public(view: View) -> dict[str, Any]:
    return {
        "turn": view.turn,
        "score": view.score,
        "dealer": view.dealer,
        "upcard": view.upcard,
        "trump": view.trump,
        "phase": view.phase,
        "stuck": view.stuck,
        "maker": view.maker,
        "alone": view.alone,
        "lone_defender": view.lone_defender,
        "sitting_out": sorted(view.sitting_out),
        "counts": view.counts,
        "trick": _plays(view.trick),
        "tricks": [{"plays": _plays(trick.plays), "winner": trick.winner} for trick in view.tricks],
        "tricks_won": view.tricks_won,
    }


def _why_not(view: View, hand: Hand) -> dict[str, str]:
    if view.phase != "play" or not view.legal:
        return {}
    reasons = {card: hand.why_not(Move("play", cards=(card,))) for card in view.hand}
    return {card: reason for card, reason in reasons.items() if reason}


def _plays(plays: Plays) -> list[dict[str, Any]]:
    return [{"seat": seat, "card": card} for seat, card in plays]


def outcome(hand: Hand) -> dict[str, Any]:
    """What a scored hand came to, for a client that holds no rules."""
    return {
        "trump": hand.trump,
        "maker": hand.maker,
        "alone": hand.alone,
        "lone_defender": hand.lone_defender,
        "sitting_out": sorted(hand.sitting_out),
        "winners": [trick.winner for trick in hand.tricks],
        "result": hand.result,
    }
