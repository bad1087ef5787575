"""A table's versions, made up with no database, for the tests of what sockets are sent."""

from datetime import UTC, datetime, timedelta
from random import Random
from uuid import UUID

from msgspec.structs import replace

from euchre import Deal, Match, Rules
from tables.domain.log import MatchLog
from tables.domain.state import MatchState, Seat, TableState

NOW = datetime(2026, 3, 1, tzinfo=UTC)
PLAYERS = (11, 12, 13, 14)
SPECTATOR = 15


def waiting(**fields):
    seats = tuple(Seat(at, player, name=f"Player {player}") for at, player in enumerate(PLAYERS))
    times = {"created_at": NOW, "changed_at": NOW, "resumed_at": NOW}
    usual = {"id": 1, "code": "ABCDEF", "secret": "first", "seats": seats, "host_id": PLAYERS[0]}
    return TableState(**usual | times | fields)


def begun(table, rules, rng):
    match = MatchState(
        id=UUID(int=rng.getrandbits(128)),
        rules=rules.to_json(),
        rated=False,
        public=False,
        policy=table.policy,
        origin=table.origin,
        start=None,
        secret=table.secret,
        entropy=("",) * 4,
        started_at=NOW,
    )
    log = MatchLog(Match(rules)).after_deal(Deal.random(rules, None, rng))
    return changed(table, status="playing", rules=match.rules, match=match, log=log)


def changed(table, **fields):
    return replace(table, version=table.version + 1, **fields)


def moved(table, rng):
    """After one random move, and the deal or the end of the match that follows it."""
    moves = table.log.game.legal_moves()
    shy = str(moves[0]) == "pass" and rng.random() < 0.7
    together = [move for move in moves if not move.alone or rng.random() < 0.2] or moves
    by = "fallback" if table.version % 7 == 0 else "person"
    log = table.log.after_move(moves[0] if shy else rng.choice(together), by)
    if log.needs_deal:
        log = log.after_deal(Deal.random(log.game.rules, log.game.next_dealer, rng))
    if log.game.over:
        ended = {"secret": str(rng.random()), "matches_played": table.matches_played + 1}
        return changed(table, log=log, status="finished", **ended)
    ends_at = table.turn_seconds and NOW + timedelta(seconds=table.turn_seconds + rng.random())
    return changed(table, log=log, turn_ends_at=ends_at)


def one_match(seed, rules=None, **fields):
    """Every version of a match at which nothing happens but moves."""
    rng = Random(seed)
    table = begun(waiting(**fields), rules or Rules(), rng)
    yield table
    while table.in_play:
        table = moved(table, rng)
        yield table


def eventful(seed, matches, **fields):
    """A match under each of these rules, while people change seats, drop out and come back."""
    rng = Random(seed)
    table = waiting(turn_seconds=30, **fields)
    yield table
    for rules in matches:
        table = begun(table, rules, rng)
        yield table
        while table.in_play:
            table = _reseated(table, rng) if rng.random() < 0.06 else moved(table, rng)
            yield table
        table = _reseated(table, rng)
        yield table


def _reseated(table, rng):
    seats = list(table.seats)
    one, other = rng.sample(range(4), 2)
    standing = sorted({*PLAYERS, SPECTATOR} - {seat.player_id for seat in seats})
    match rng.randrange(4):
        case 0:
            seats[one], seats[other] = seats[other], seats[one]
        case 1:
            seats[one] = Seat(one, level="easy")
        case 2:
            seats[one] = Seat(one, rng.choice(standing), name="Newcomer")
        case 3 if seats[one].player_id:
            seats[one] = replace(seats[one], away_since=None if seats[one].away_since else NOW)
    return changed(table, seats=tuple(replace(s, position=at) for at, s in enumerate(seats)))
