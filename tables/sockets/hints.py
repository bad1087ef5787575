"""Sends the player on turn the hint that a worker has worked out."""

import euchre
from tables.domain.play import Turn
from tables.infra import hub
from tables.sockets import wire


def give_hint(turn: Turn, move: euchre.Move, reason: str) -> None:
    if turn.player_id is not None:
        code, match, seq = turn.id
        frame = wire.encode(wire.Hint(match, seq, str(move), reason))
        hub.publish((code, hub.ToPlayer(turn.player_id, frame)))
