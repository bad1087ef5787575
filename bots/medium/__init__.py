"""Medium: bids by a point count with an eye on the score, and plays by convention."""

from collections.abc import Sequence

from bots.medium import cardplay
from bots.medium.blunders import is_needless_loner
from bots.medium.knowledge import SeatKnowledge
from bots.medium.point_count import (
    THRESHOLDS,
    card_points,
    gift_points,
    no_trump_points,
    strength,
    trumps_in,
)
from bots.medium.throwing import bury
from euchre import Move, View
from euchre.cards import NO_TRUMP, SUITS, power
from euchre.moves import DEFEND, PASS
from euchre.seats import left_of, team_of

# Points added to the threshold for a call when only a euchre would lose the match this hand.
_CAUTION = 2
# Points taken off it when any score wins the match for the opponents, so a euchre costs no more.
_DARING = 2
_POINTS_TO_DEFEND = 26


def choose(view: View) -> Move:
    knowledge = SeatKnowledge(view)
    if view.phase == "play":
        return Move("play", cards=(cardplay.considered_card(knowledge),))
    return prefer(knowledge, view.legal)


def prefer(knowledge: SeatKnowledge, moves: Sequence[Move]) -> Move:
    """Medium's bid, or the usual one of these legal cards. It looks no trick ahead."""
    view = knowledge.view
    if view.phase == "blind":
        return moves[len(view.scored) % len(moves)]
    if view.phase == "defend":
        strong = strength(view.hand, view.trump) > _POINTS_TO_DEFEND
        return DEFEND if strong and not is_needless_loner(knowledge, DEFEND) else PASS
    if view.phase in ("round_one", "round_two"):
        bid = _bid(knowledge, moves)
        return _swap(knowledge, moves, calling=bid != PASS) or bid
    by_card = {move.cards[0]: move for move in moves}
    cards = [card for card in view.hand if card in by_card]
    if view.phase == "discard":
        return by_card[bury(cards, knowledge.trump)]
    return by_card[cardplay.usual_card(knowledge, cards)]


def _swap(knowledge: SeatKnowledge, moves: Sequence[Move], *, calling: bool) -> Move | None:
    """Three low cards are worth less than any three, unless they are the trumps of a call."""
    hand = knowledge.view.hand
    suit = knowledge.upcard[1] if calling else max(SUITS, key=lambda suit: strength(hand, suit))

    def cost(move: Move) -> tuple[int, int]:
        lost = sum(card_points(card, suit) for card in move.cards)
        return lost, sum(power(card, suit) for card in move.cards)

    swap = min((move for move in moves if move.kind == "swap"), key=cost, default=None)
    return None if swap and len(trumps_in(swap.cards, suit)) > (0 if calling else 1) else swap


def _bid(knowledge: SeatKnowledge, moves: Sequence[Move]) -> Move:
    calls = [move for move in moves if move.kind == "call"]
    if not calls:
        return PASS
    scores = {move.suit: _score(knowledge, move.suit) for move in calls}
    suit = max(scores, key=scores.__getitem__)
    together, lone = Move("call", suit), Move("call", suit, alone=True)
    to_call, to_go_alone = THRESHOLDS[knowledge.passes]
    to_call += {1: -_DARING, 2: _CAUTION}.get(knowledge.points_needed(1 - knowledge.team), 0)
    if together not in moves:
        return lone if scores[suit] > to_go_alone else PASS
    if PASS in moves and scores[suit] <= to_call:
        return PASS
    return (
        lone if scores[suit] > to_go_alone and not is_needless_loner(knowledge, lone) else together
    )


def _score(knowledge: SeatKnowledge, suit: str | None) -> int:
    hand = list(knowledge.view.hand)
    if suit == NO_TRUMP:
        return no_trump_points(hand, on_lead=knowledge.seat == left_of(knowledge.dealer))
    if knowledge.view.phase == "round_one":
        if knowledge.seat == knowledge.dealer:
            hand.append(knowledge.upcard)
            hand.remove(bury(hand, suit))
        elif team_of(knowledge.dealer) != knowledge.team:
            return strength(hand, suit) - gift_points(knowledge.upcard)
    return strength(hand, suit)
