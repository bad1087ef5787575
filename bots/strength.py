"""How strong a hand is, and how strong it must be to call.

The points are from Luke Fitz's article "Euchre Simulator". The thresholds are our own.
"""

from collections.abc import Iterable
from typing import NamedTuple

from euchre.cards import Card, left_bower, right_bower, suit_of


class Threshold(NamedTuple):
    """The scores that a hand must exceed."""

    call: int
    alone: int


# By round, then by seat from the dealer's left.
THRESHOLDS = (
    (Threshold(23, 29), Threshold(18, 27), Threshold(28, 33), Threshold(17, 26)),
    (Threshold(15, 26), Threshold(19, 28), Threshold(17, 26), Threshold(17, 27)),
)
LENGTH_POINTS = (0, 1, 2, 6, 9, 12)

_TRUMP_POINTS = {"A": 6, "K": 5, "Q": 4, "T": 4}
_SIDE_POINTS = {"A": 4, "K": 1}
_GIFT_POINTS = {"J": 5, "A": 2}


def card_points(card: Card, trump: str | None) -> int:
    if card == right_bower(trump):
        return 10
    if card == left_bower(trump):
        return 8
    if card[1] == trump:
        return _TRUMP_POINTS.get(card[0], 3)
    return _SIDE_POINTS.get(card[0], 0)


def gift_points(upcard: Card) -> int:
    """What it costs to order this card into an opponent's hand."""
    return _GIFT_POINTS.get(upcard[0], 0)


def trumps_in(cards: Iterable[Card], trump: str | None) -> list[Card]:
    return [card for card in cards if suit_of(card, trump) == trump]


def strength(cards: Iterable[Card], trump: str | None) -> int:
    cards = tuple(cards)
    length = LENGTH_POINTS[len(trumps_in(cards, trump))]
    return length + sum(card_points(card, trump) for card in cards)
