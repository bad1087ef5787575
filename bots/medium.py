"""Medium: bids by a point count with an eye on the score, and plays by rules of thumb."""

from collections.abc import Sequence

from bots import cardplay
from bots.manners import is_needless_loner
from bots.reading import Reading
from bots.strength import THRESHOLDS, gift_points, strength
from euchre import Move, View
from euchre.moves import PASS
from euchre.seats import team_of

# Points added to the threshold for a call when only a euchre would lose the match this hand.
_CAUTION = 2
# Points taken off it when any score wins the match for the opponents, so a euchre costs no more.
_DARING = 2


def choose(view: View) -> Move:
    return prefer(Reading(view), view.legal)


def prefer(reading: Reading, moves: Sequence[Move]) -> Move:
    """Medium's choice among some of the legal moves."""
    if reading.view.phase in ("round_one", "round_two"):
        return _bid(reading, moves)
    by_card = {move.cards[0]: move for move in moves}
    cards = [card for card in reading.view.hand if card in by_card]
    if reading.view.phase == "discard":
        return by_card[cardplay.bury(cards, reading.trump)]
    return by_card[cardplay.play(reading, cards)]


def _bid(reading: Reading, moves: Sequence[Move]) -> Move:
    calls = [move for move in moves if move.kind == "call"]
    if not calls:
        return PASS
    scores = {move.suit: _score(reading, move.suit) for move in calls}
    suit = max(scores, key=scores.__getitem__)
    bidding_round, position = divmod(reading.passes, 4)
    threshold = THRESHOLDS[bidding_round][position]
    adjustment = {1: -_DARING, 2: _CAUTION}.get(reading.points_needed(1 - reading.team), 0)
    if PASS in moves and scores[suit] <= threshold.call + adjustment:
        return PASS
    lone = Move("call", suit, alone=True)
    alone = scores[suit] > threshold.alone and not is_needless_loner(reading, lone)
    return min((move for move in calls if move.suit == suit), key=lambda move: move.alone != alone)


def _score(reading: Reading, suit: str | None) -> int:
    hand = list(reading.view.hand)
    if reading.view.phase == "round_one":
        if reading.seat == reading.dealer:
            hand.append(reading.upcard)
            hand.remove(cardplay.bury(hand, suit))
        elif team_of(reading.dealer) != reading.team:
            return strength(hand, suit) - gift_points(reading.upcard)
    return strength(hand, suit)
