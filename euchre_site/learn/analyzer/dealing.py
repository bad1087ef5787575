"""Deals a position at a table for one, so that the player can play the hand out."""

from datetime import timedelta
from random import SystemRandom

import tables
from bots.situation import Situation
from euchre.seats import SEATS
from euchre_site.accounts import repeats
from euchre_site.learn.analysis.services import check_not_live
from euchre_site.review.links import to_analyzer

_PRACTICE = tables.Policy(
    watchable=False, rematch=False, fixed_seats=True, recorded=False, counts=False
)
# On a poor signal, the form stays on screen for this long after it was sent.
_REPEATS_WITHIN = timedelta(seconds=30)


def deal(player_id: int, situation: Situation) -> str:
    """The table's code. A second tap finds the first one's table, until a move is made there."""
    check_not_live(player_id, situation)
    address = to_analyzer(situation.to_query())
    with repeats.note("deal-hand", f"{player_id} {address}", _REPEATS_WITHIN) as note:
        untouched = tables.tables_of(player_id).filter(seq=len(situation.moves))
        if not ("code" in note and untouched.filter(code=note["code"]).exists()):
            note["code"] = _open(player_id, situation, address)
        return str(note["code"])


def _open(player_id: int, situation: Situation, way_back: str) -> str:
    hand = situation.match(SystemRandom()).hand
    assert hand
    moves = [
        (str(move), tables.By.PERSON if seat == situation.seat else tables.By.BOT)
        for seat, move in hand.moves
    ]
    tables.make_room(player_id)
    spec = tables.TableSpec(
        occupants=[player_id if seat == situation.seat else tables.Level.HARD for seat in SEATS],
        opener_id=player_id,
        rules=situation.rules,
        policy=_PRACTICE,
        origin=tables.Origin("analyzer", "", "Practice hand", way_back),
        head_start=tables.HeadStart(situation.score, [hand.deal], moves),
    )
    code = tables.open_table(spec).code
    tables.end_after_hand(code)
    return code
