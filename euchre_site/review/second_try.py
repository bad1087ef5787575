"""Playing one hand again from a decision, and comparing the two tries."""

from dataclasses import replace
from typing import Any

import tables
from bots.words import in_words
from euchre import Hand, Match
from euchre.seats import SEATS, team_of
from euchre_site.accounts.locks import players_locked
from euchre_site.history.finished import FinishedMatch
from euchre_site.review import gaps, links, scenes, verdicts
from tables.infra.refusals import Refusal

KIND = "practice"
# As many as the `hands` rule allows. That rule counts the hands before.
_HANDS_CARRIED = 24
# The coach calls no smaller loss a mistake.
_TOO_CLOSE = 0.05

# By how the second move compares with the first, and then how the second result does.
_LESSONS = {
    (1, 1): "A better move, and this time it paid.",
    (1, 0): "A better move, though it scored the same. Over many deals it gains.",
    (1, -1): "A better move that scored worse on this deal. Over many deals it gains.",
    (0, 1): "The two moves are about as good, so the better result is not down to this choice.",
    (0, 0): "The two moves are about as good, and they scored the same.",
    (0, -1): "The two moves are about as good, so the worse result is not down to this choice.",
    (-1, 1): "A weaker move that scored better on this deal. Over many deals it loses.",
    (-1, 0): "A weaker move, though it scored the same. Over many deals it loses.",
    (-1, -1): "A weaker move, and this time it cost you.",
}
_SAME_MOVE = {
    1: "It was the same move, so the better result came from the play after it.",
    0: "It was the same move, and it scored the same.",
    -1: "It was the same move, so the worse result came from the play after it.",
}


def begin(player_id: int, finished: FinishedMatch, seq: int) -> str:
    """The code of a table at the moment before this move, with the player in the seat that made it.

    It ends with that hand. A try that is still under way is given again, as for a second tap.
    """
    if seq >= finished.seqs[-1]:
        raise Refusal("not_found", "This match has no such move.")
    spec = _spec(player_id, finished, seq)
    with players_locked(player_id):
        for table in tables.tables_of(player_id):
            if table.get_origin() == spec.origin:
                return table.code
        tables.make_room(player_id)
        code = tables.open_table(spec).code
        tables.end_after_hand(code)
    return code


def _spec(player_id: int, finished: FinishedMatch, seq: int) -> tables.TableSpec:
    number, rules = finished.hand_at(seq), finished.rules
    missing = gaps.in_hand(finished, number)
    if not missing.may_try_again(seq):
        message = "This can’t be tried again: cards that the file leaves out could come into play."
        raise Refusal("bad_message", message)
    # Far into a match, or after a hand with guesses in it, the table begins with just this hand.
    whole = number < _HANDS_CARRIED and not any(
        gaps.in_hand(finished, earlier).guessed for earlier in range(number)
    )
    record, first_hand, first_seq = finished.part(0 if whole else number, number + 1)
    if rules.hands:
        rules = replace(rules, hands=rules.hands - first_hand)
    mover = record.match.scored[-1].moves[seq - finished.seqs[number]][0]
    return tables.TableSpec(
        occupants=[player_id if seat == mover else tables.Level.HARD for seat in SEATS],
        opener_id=player_id,
        rules=rules,
        policy=tables.Policy(
            watchable=False,
            rematch=False,
            fixed_seats=True,
            recorded=False,
            counts=False,
            # A hint would count a guessed discard as gone.
            hints=missing.causes[mover] is None,
        ),
        origin=tables.Origin(
            KIND, f"{finished.id}:{seq}", "Second try", links.to_decision(finished, seq)
        ),
        head_start=tables.HeadStart.of(
            record.match.scored, record.by, record.start, seq - first_seq
        ),
    )


def source(origin: tables.Origin) -> tuple[str, int] | None:
    """The match and the move that a table tries again. An earlier release did not keep the move."""
    id, _, seq = origin.key.partition(":")
    return (id, int(seq)) if origin.kind == KIND and seq else None


def compare(
    before: Match, hands: list[tuple[Hand, list[str]]], decision: dict[str, Any] | None
) -> dict[str, Any]:
    """`before` is the moment that both tries share, and `decision` the coach's verdict on it.

    Each hand comes with the names of those who played it.
    """
    assert before.hand and before.turn is not None
    view, team, at = before.view(before.turn), team_of(before.turn), len(before.hand.moves)
    tries: list[dict[str, Any]] = []
    for hand, names in hands:
        move = hand.moves[at][1]
        tries.append(
            {
                "move": str(move),
                "words": in_words(view, move),
                "expected": decision and verdicts.points_of(decision, str(move)),
                "contract": scenes.contract(hand, names),
                "tricks": (hand.tricks_won[team], hand.tricks_won[1 - team]),
                "points": hand.points[team] - hand.points[1 - team],
                "plays": [
                    [(names[seat], card, seat == trick.winner) for seat, card in trick.plays]
                    for trick in hand.tricks
                ],
                "trump": hand.trump,
            }
        )
    return {"tries": tries, "lesson": _lesson(tries[0], tries[1], decision)}


def _lesson(first: dict[str, Any], second: dict[str, Any], decision: dict[str, Any] | None) -> str:
    result = _sign(second["points"] - first["points"])
    if first["move"] == second["move"]:
        return _SAME_MOVE[result]
    if decision is None:
        return ""
    gain = round(second["expected"] - first["expected"], 2)
    # A gap is no proof where the coach found no mistake, or prefers the other move at this score.
    if gain >= _TOO_CLOSE and not decision["cost"]:
        gain = 0
    if gain < 0 and second["move"] == decision["best"]:
        gain = 0
    return _LESSONS[_sign(gain) if abs(gain) >= _TOO_CLOSE else 0, result]


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)
