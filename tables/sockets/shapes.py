"""A table's values, put into the shapes of the wire. Cards in play come from a `euchre.View`."""

from datetime import datetime, timedelta
from functools import cache, lru_cache
from typing import Any

import euchre
from euchre.hand import Plays
from tables.domain.enums import StandIn, Status
from tables.domain.occupants import FORMER_PLAYER, describe_occupant
from tables.domain.state import Seat, TableState
from tables.sockets import wire

_UNATTENDED_AFTER = timedelta(seconds=30)


def _occupant(seat: Seat) -> dict[str, Any]:
    if seat.is_open:
        return {"name": None, "kind": "open"}
    return describe_occupant(seat.position, seat.level, seat.bot_name or seat.name)


def person(state: TableState, player_id: int) -> wire.Person:
    """One of the table's `named_ids`."""
    return wire.Person(player_id, state.names.get(player_id, FORMER_PLAYER))


def seat(state: TableState, seat: Seat) -> wire.Seat:
    claimant = None
    if seat.claimant_id is not None:
        claimant = wire.Person(seat.claimant_id, seat.claimant_name or FORMER_PLAYER)
    return wire.Seat(
        **_occupant(seat),
        connected=seat.is_connected,
        player=seat.player_id,
        stand_in=StandIn(seat.stand_in) if seat.stand_in else None,
        claimant=claimant,
        entropy=bool(seat.entropy),
        wants_rematch=seat.wants_rematch,
        wins=seat.wins,
        face=seat.face,
        timeouts=seat.timeouts,
        kept_for=None if seat.kept_for_id is None else person(state, seat.kept_for_id),
        nudged=state.nudged and seat is state.on_turn,
        hints=sum(position == seat.position for position, _ in state.hints_taken),
    )


def listed_table(state: TableState, now: datetime) -> wire.ListedTable:
    """A table as the lobby shows it. The state needs its seats, but no match or log."""
    bots_give_way = state.in_play and state.welcomes_newcomers
    return wire.ListedTable(
        code=state.code,
        status=Status(state.status),
        seats=tuple(wire.ListedSeat(**_occupant(s), connected=s.is_connected) for s in state.seats),
        free_seats=tuple(
            seat.position
            for seat in state.seats
            if (seat.is_open or (bots_give_way and seat.level)) and seat.claimant_id is None
        ),
        rules=state.rules,
        house_rules=house_rules(euchre.Rules.parse(state.rules)),
        turn_seconds=state.turn_seconds,
        rated=state.rated,
        score=state.score if state.in_play else None,
        paused=state.paused,
        unattended=state.paused_at is not None and state.paused_at + _UNATTENDED_AFTER <= now,
    )


@lru_cache(maxsize=256)
def house_rules(rules: euchre.Rules) -> tuple[str, ...]:
    return tuple(rules.in_words())


# There are only so many cards and moves, so every table shares one object for each.
_play = cache(wire.Play)
_move = cache(wire.Move)


def plays(plays: Plays) -> tuple[wire.Play, ...]:
    return tuple([_play(*play) for play in plays])


def tricks(tricks: tuple[euchre.Trick, ...]) -> tuple[wire.Trick, ...]:
    return tuple([wire.Trick(plays(trick.plays), trick.winner) for trick in tricks])


def moves(moves: tuple[tuple[int, euchre.Move], ...]) -> tuple[wire.Move, ...]:
    return tuple([_move(seat, str(move)) for seat, move in moves])


def outcome(hand: euchre.Hand) -> wire.Outcome:
    assert hand.result, "A hand has no outcome until it is scored."
    return wire.Outcome(
        trump=hand.trump,
        maker=hand.maker,
        alone=hand.alone,
        lone_defender=hand.lone_defender,
        sitting_out=tuple(sorted(hand.sitting_out)),
        winners=tuple(trick.winner for trick in hand.tricks),
        result=hand.result,
    )
