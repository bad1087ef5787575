"""Finds the decision that the analyzer opens for a moment of a replay."""

from dataclasses import replace
from typing import NamedTuple

from euchre import Match, Rules
from euchre_site.accounts.names import told_apart
from euchre_site.history.finished import FinishedMatch
from euchre_site.review import gaps, judging
from tables.infra.refusals import Refusal


class Moment(NamedTuple):
    match: Match
    note: str
    """Why it is not the very moment that was asked for, or "" if it is."""


def match_before(finished: FinishedMatch, seq: int) -> Match:
    number = finished.hand_at(seq)
    part = finished.part_with(number)
    before = enumerate(judging.positions(part.record), part.first_seq)
    return next(match for at, (match, _, _) in before if at == seq)


def to_analyze(finished: FinishedMatch, number: int, seq: int, seat: int | None) -> Moment:
    """This move of that hand if it can be opened, or else the next real choice, or else the last.

    With a `seat`, only that seat's are taken, since any other would give its cards away.
    """
    part, missing = finished.part_with(number), gaps.in_hand(finished, number)
    first, end = finished.seqs[number : number + 2]
    turns = {
        at: match
        for at, (match, _, _) in enumerate(judging.positions(part.record), part.first_seq)
        if first <= at < end
    }
    known = [
        at
        for at, match in turns.items()
        if match.turn is not None and seat in (None, match.turn) and missing.may_analyze(match.turn)
    ]
    if not known:
        if seat is not None and missing.may_analyze(seat):
            raise Refusal("not_found", "This player had no turn in this hand.")
        whose = "any one player’s" if seat is None else "this player’s"
        message = f"The analyzer needs a whole hand, and the file doesn’t give {whose} in this one."
        raise Refusal("not_found", message)
    choices = [at for at in known if len(turns[at].legal_moves()) > 1] or known
    found = seq if seq in known else next((at for at in choices if at > seq), choices[-1])
    match, names = turns[found], told_apart(finished.data["holders"][number])
    hand = match.hand
    assert hand and match.turn is not None
    which = (
        f"This is {names[match.turn]}’s {'next' if found > seq else 'last'} decision in the hand."
    )
    mover = turns[seq].turn if seq in turns else None
    if found == seq:
        note = ""
    elif mover is not None and seat in (None, mover) and not missing.may_analyze(mover):
        note = f"The file doesn’t give all five cards that {names[mover]} was dealt. {which}"
    else:
        note = which
    if judging.is_duplicate(finished):
        # As the coach judged it: each of these deals is played from 0-0.
        match = Match(hand=replace(hand, rules=Rules()))
    elif match.rules.hands:
        # The analyzer is not told of the hands before, so it is told how many are left.
        rules = replace(match.rules, hands=match.rules.hands - number)
        match = Match(rules, match.score, hand=replace(hand, rules=rules))
    return Moment(match, note)
