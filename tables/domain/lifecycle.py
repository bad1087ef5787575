"""Commands that open a table, begin and end its matches, and close it."""

import dataclasses

from msgspec.structs import replace

import euchre
from euchre.reading import MAX_HANDS
from euchre.seats import SEATS, team_of
from tables.domain import clocks, lineup, seats
from tables.domain.commands import Inputs
from tables.domain.enums import Ending, Status
from tables.domain.log import MatchLog
from tables.domain.spec import HeadStart, TableSpec
from tables.domain.state import MatchState, Result, Seat, TableState, Tenure
from tables.infra.refusals import Refusal

ENTROPY_LENGTH = 256


def set_up(table: TableState, inputs: Inputs, spec: TableSpec) -> TableState:
    """Make a blank table into the one that the spec describes."""
    _check_spec(spec)
    host_id = spec.opener_id if spec.policy.has_host else None
    table = replace(
        table,
        rules=spec.rules.to_json(),
        policy=spec.policy,
        origin=spec.origin,
        visibility=spec.visibility,
        turn_seconds=spec.turn_seconds,
        rated=spec.rated,
        locked=spec.locked,
        call_url=spec.call_url,
        secret=spec.secret or table.secret,
        starts_itself=spec.starts_itself,
        starts_at=spec.starts_at,
        opener_id=spec.opener_id,
        host_id=host_id,
        host_away_since=None if host_id is None else inputs.now,
        seats=tuple(map(Seat, SEATS)),
    )
    if spec.opener_id is not None and spec.opener_id not in spec.occupants:
        seats.admit(table, inputs, spec.opener_id)
    for position, occupant in enumerate(spec.occupants):
        if isinstance(occupant, int):
            profile = seats.admit(table, inputs, occupant)
            table = seats.seat_person(table, inputs, position, occupant, profile)
        elif occupant:
            table = seats.seat_bot(table, position, occupant)
    if spec.head_start:
        return begin(table, inputs, spec.head_start)
    return table


def _check_spec(spec: TableSpec) -> None:
    people = [occupant for occupant in spec.occupants if isinstance(occupant, int)]
    if len(spec.occupants) != len(SEATS) or len(set(people)) < len(people):
        raise Refusal("bad_message", "A table has four seats, and nobody can hold two.")
    if spec.rated and spec.rules != euchre.Rules():
        raise Refusal("bad_message", "A rated match is played by the standard rules.")
    if spec.rated and spec.turn_seconds is None:
        raise Refusal("bad_message", "A rated match needs a clock.")


def add_entropy(table: TableState, inputs: Inputs, player_id: int, value: str) -> TableState:
    if len(value) > ENTROPY_LENGTH or "\0" in value:
        message = f"Entropy can have at most {ENTROPY_LENGTH} characters, and no NUL."
        raise Refusal("bad_message", message)
    seat = seats.own(table, player_id)
    if table.in_play:
        raise Refusal("stale", "The match has begun, so its shuffle is settled.")
    if seat.entropy == value:
        return table
    return _begin_if_due(seats.update(table, seat.position, entropy=value), inputs)


def ask_for_rematch(table: TableState, inputs: Inputs, player_id: int) -> TableState:
    """The next match begins when everyone who is still here has asked for it."""
    seat = seats.own(table, player_id)
    if table.status != Status.FINISHED:
        raise Refusal("stale", "A rematch can be asked for once a match is over.")
    _check_rematch(table)
    if seat.wants_rematch:
        return table
    if not any(other.wants_rematch and other.is_connected for other in table.seats):
        table = clocks.restart(table, inputs.now)
    return _begin_if_due(seats.update(table, seat.position, wants_rematch=True), inputs)


def _begin_if_due(table: TableState, inputs: Inputs) -> TableState:
    at = clocks.begins_at(replace(table, changed_at=inputs.now))
    return begin(table, inputs) if at and at <= inputs.now else table


def _check_rematch(table: TableState) -> None:
    if table.match and not table.policy.rematch:
        raise Refusal("forbidden", "This table is for one match only.")


def begin(
    table: TableState,
    inputs: Inputs,
    head_start: HeadStart | None = None,
    *,
    starter_id: int | None = None,
) -> TableState:
    """Start a match. `lineup` says who is in it."""
    _check_rematch(table)
    # A head start comes with the table's opening, when nobody has had time to connect.
    lined_up = lineup.fill(table) if head_start else lineup.for_match(table, inputs, starter_id)
    head_start = head_start or HeadStart()
    match = MatchState(
        id=inputs.new_id,
        rules=table.rules,
        rated=table.rated,
        public=table.is_public,
        policy=table.policy,
        origin=table.origin,
        start=head_start.score if any(head_start.score) else None,
        secret=table.secret,
        entropy=tuple(seat.entropy for seat in table.seats),
        started_at=inputs.now,
    )
    table = seats.update_all(lined_up, entropy="", wants_rematch=False)
    table = replace(table, match=match, status=Status.PLAYING, resumed_at=inputs.now)
    log = MatchLog(euchre.Match(euchre.Rules.parse(table.rules), head_start.score))
    log = log.extended(head_start.deals, head_start.moves)
    return advance(_note_tenures(table, 0), inputs, log)


def advance(table: TableState, inputs: Inputs, log: MatchLog) -> TableState:
    """Take the table to its next turn, with a new deal if one is needed, or to the match's end."""
    game = log.game
    assert table.match
    if game.over or len(game.scored) == table.match.last_hand:
        return _finish(replace(table, log=log, seq=log.seq, score=game.score), inputs)
    if log.needs_deal and len(game.scored) >= MAX_HANDS:
        # Its record could not be opened again. Only passing for ever gets this far.
        return close(replace(table, log=log, seq=log.seq), inputs, Ending.STOPPED)
    if log.needs_deal:
        number = len(game.scored)
        table = _note_tenures(lineup.seat_claimants(table, inputs), number)
        table = replace(table, hints_taken=())
        assert table.match
        deal = table.match.shuffle.deal(game.rules, number)
        # After a head start, the dealer follows on from hands that this shuffle did not deal.
        if game.next_dealer is not None:
            deal = dataclasses.replace(deal, dealer=game.next_dealer)
        log = log.after_deal(deal)
    table = replace(table, log=log, seq=log.seq, score=game.score)
    return clocks.restart(table, inputs.now)


def _note_tenures(table: TableState, hand: int) -> TableState:
    """Begin a tenure for each seat that has changed hands since the last deal."""
    match = table.match
    assert match
    holders = {each.position: (each.player_id, each.level) for each in match.tenures}
    begun = [
        Tenure(
            hand,
            seat.position,
            seat.player_id,
            seat.level,
            seat.bot_name,
            present_from=None if seat.away_since and table.starts_at else hand,
        )
        for seat in table.seats
        if holders.get(seat.position) != (seat.player_id, seat.level)
    ]
    if begun:
        table = replace(table, match=replace(match, tenures=(*match.tenures, *begun)))
    for seat in table.seats:
        if seat.is_connected:
            table = _note_present(table, seat, hand)
    return table


def note_arrival(table: TableState, seat: Seat) -> TableState:
    """The hand in play is a latecomer's own, unless their stand-in has played a card of it."""
    hand = table.log.game.hand if table.log and table.in_play else None
    if not (table.log and hand):
        return table
    missed = any(by == seat.position and move.kind == "play" for by, move in hand.moves)
    return _note_present(table, seat, len(table.log.game.scored) + missed)


def _note_present(table: TableState, seat: Seat, hand: int) -> TableState:
    assert table.match
    held = table.match.tenures
    own = [each for each in held if each.position == seat.position][-1]
    if own.player_id != seat.player_id or own.present_from is not None:
        return table
    tenures = tuple(replace(own, present_from=hand) if each is own else each for each in held)
    return replace(table, match=replace(table.match, tenures=tenures))


def note_leaving(table: TableState, inputs: Inputs, seat: Seat) -> TableState:
    assert table.match
    tenures = tuple(
        replace(each, left_at=seat.away_since or inputs.now)
        if each.player_id == seat.player_id and not each.left_at
        else each
        for each in table.match.tenures
    )
    return replace(table, match=replace(table.match, tenures=tenures))


def cut_short(table: TableState, inputs: Inputs, otherwise: Ending) -> TableState:
    """Finish at the last scored hand. With none there is nothing to record, so the table closes."""
    if not (table.in_play and table.match and table.log and table.log.game.scored):
        return close(table, inputs, otherwise)
    match = replace(table.match, last_hand=len(table.log.game.scored))
    return _finish(replace(table, match=match), inputs)


def _finish(table: TableState, inputs: Inputs) -> TableState:
    assert table.log
    winner = table.log.game.end_early().winner
    table = replace(
        _end_match(table, inputs, Ending.FINISHED),
        status=Status.FINISHED,
        secret=inputs.new_secret,
        matches_played=table.matches_played + 1,
        hints_taken=(),
        seats=tuple(
            replace(seat, wins=seat.wins + (team_of(seat.position) == winner))
            for seat in table.seats
        ),
    )
    table = lineup.seat_claimants(seats.update_all(table, stand_in="", timeouts=0), inputs)
    return clocks.restart(table, inputs.now)


def close(table: TableState, inputs: Inputs, ending: Ending) -> TableState:
    if table.in_play:
        for seat in table.people:
            table = note_leaving(table, inputs, seat)
        table = _end_match(table, inputs, ending)
    return replace(table, status=Status.CLOSED, connections=(), call_url="")


def _end_match(table: TableState, inputs: Inputs, ending: Ending) -> TableState:
    assert table.match
    result = None
    if table.log:
        game = table.log.game
        result = result_of(game.end_early() if ending == Ending.FINISHED else game)
    match = replace(table.match, ending=ending, ended_at=inputs.now, result=result)
    return replace(table, match=match)


def result_of(game: euchre.Match) -> Result:
    loners = [hand.maker for hand in game.scored if hand.alone and hand.result == "march"]
    points = tuple(hand.points for hand in game.scored)
    return Result(game.score, game.winner, points, tuple(map(loners.count, SEATS)))
