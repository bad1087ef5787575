"""Corrects the bidding network on hands that can't fail, which are too rare for it to learn."""

from dataclasses import replace

import numpy as np

from bots.hard.evaluation import POINTS
from bots.kernel.counting import Floats
from euchre import Move, View
from euchre.cards import power, suit_of
from euchre.deal import HAND_SIZE
from euchre.seats import left_of, partner_of, team_of
from euchre.sure_tricks import sure_lead


def corrected(view: View, move: Move, odds: Floats) -> Floats:
    """The odds after a bid, without the results that the seat's own cards rule out."""
    if view.phase == "defend":
        if _sure_trumps(view, view.trump) < 3:
            return odds
        return _only(4 if move.kind == "defend" else 2)
    if move.kind != "call":
        return odds
    tricks = _sure_trumps(view, move.suit)
    if tricks == HAND_SIZE or _runs_them_all(view, move):
        return _only(4 if move.alone else 2)
    if tricks < 3:
        return odds
    made = np.where(POINTS > 0, odds, 0.0)
    return np.asarray(made / made.sum())


def _only(points: int) -> Floats:
    return np.asarray(points == POINTS, np.float64)


def _sure_trumps(view: View, trump: str | None) -> int:
    """Each higher trump that is out can beat one of the seat's, and the rest must take tricks."""
    assert view.seat is not None and view.dealer is not None and view.upcard
    held, harmless = set(view.hand), set()
    if view.phase == "round_one" and view.seat == view.dealer:
        held.add(view.upcard)
    elif view.phase == "round_two" or team_of(view.dealer) == team_of(view.seat):
        harmless.add(view.upcard)
    trumps = [card for card in view.rules.cards if suit_of(card, trump) == trump]
    sure = higher = counted = 0
    for card in sorted(trumps, key=lambda card: -power(card, trump)):
        if card in held and counted < HAND_SIZE:
            counted += 1
            sure, higher = (sure, higher - 1) if higher else (sure + 1, 0)
        elif card not in harmless:
            higher += 1
    return sure


def _runs_them_all(view: View, call: Move) -> bool:
    """Whether the seat would have the opening lead, and could never lose it."""
    assert view.seat is not None and view.dealer is not None
    if view.seat != left_of(view.dealer) or (call.alone and view.rules.lone_lead != "dealer_left"):
        return False
    picked_up = ((view.dealer, Move("discard")),) if view.phase == "round_one" else ()
    out = frozenset({partner_of(view.seat)} if call.alone else ())
    opening = replace(
        view, phase="play", trump=call.suit, moves=(*view.moves, *picked_up), sitting_out=out
    )
    return sure_lead(opening) is not None
