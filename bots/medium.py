"""Medium: bids by a point count with an eye on the score, and plays by rules of thumb."""

from collections.abc import Sequence

from bots import cardplay
from bots.manners import is_needless_loner
from bots.reading import Reading
from bots.strength import THRESHOLDS, card_points, gift_points, no_trump_points, strength, trumps_in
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
    return prefer(Reading(view), view.legal)


def prefer(reading: Reading, moves: Sequence[Move]) -> Move:
    """Medium's bid, or its choice among some of the legal cards."""
    view = reading.view
    if view.phase == "blind":
        return moves[len(view.scored) % len(moves)]
    if view.phase == "defend":
        strong = strength(view.hand, view.trump) > _POINTS_TO_DEFEND
        return DEFEND if strong and not is_needless_loner(reading, DEFEND) else PASS
    if view.phase in ("round_one", "round_two"):
        bid = _bid(reading, moves)
        return _swap(reading, moves, calling=bid != PASS) or bid
    by_card = {move.cards[0]: move for move in moves}
    cards = [card for card in view.hand if card in by_card]
    if view.phase == "discard":
        return by_card[cardplay.bury(cards, reading.trump)]
    return by_card[cardplay.play(reading, cards)]


def _swap(reading: Reading, moves: Sequence[Move], *, calling: bool) -> Move | None:
    """Three low cards are worth less than any three, unless they are the trumps of a call."""
    hand = reading.view.hand
    suit = reading.upcard[1] if calling else max(SUITS, key=lambda suit: strength(hand, suit))

    def cost(move: Move) -> tuple[int, int]:
        lost = sum(card_points(card, suit) for card in move.cards)
        return lost, sum(power(card, suit) for card in move.cards)

    swap = min((move for move in moves if move.kind == "swap"), key=cost, default=None)
    return None if swap and len(trumps_in(swap.cards, suit)) > (0 if calling else 1) else swap


def _bid(reading: Reading, moves: Sequence[Move]) -> Move:
    calls = [move for move in moves if move.kind == "call"]
    if not calls:
        return PASS
    scores = {move.suit: _score(reading, move.suit) for move in calls}
    suit = max(scores, key=scores.__getitem__)
    together, lone = Move("call", suit), Move("call", suit, alone=True)
    to_call, to_go_alone = THRESHOLDS[reading.passes]
    to_call += {1: -_DARING, 2: _CAUTION}.get(reading.points_needed(1 - reading.team), 0)
    if together not in moves:
        return lone if scores[suit] > to_go_alone else PASS
    if PASS in moves and scores[suit] <= to_call:
        return PASS
    return lone if scores[suit] > to_go_alone and not is_needless_loner(reading, lone) else together


def _score(reading: Reading, suit: str | None) -> int:
    hand = list(reading.view.hand)
    if suit == NO_TRUMP:
        return no_trump_points(hand, on_lead=reading.seat == left_of(reading.dealer))
    if reading.view.phase == "round_one":
        if reading.seat == reading.dealer:
            hand.append(reading.upcard)
            hand.remove(cardplay.bury(hand, suit))
        elif team_of(reading.dealer) != reading.team:
            return strength(hand, suit) - gift_points(reading.upcard)
    return strength(hand, suit)
