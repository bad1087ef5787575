"""How strong a hand is, and how strong it must be to call.

The points and the PUBLISHED thresholds are from Luke Fitz's article "Euchre Simulator". The frozen
baselines use both. Medium's thresholds come from `euchre fit`.
"""

import json
from collections.abc import Collection, Iterable
from itertools import takewhile
from pathlib import Path

from euchre.cards import JOKER, RANKS, SUITS, Card, left_bower, right_bower, suit_of

# The scores that a hand must exceed to call and to go alone, by the number of passes before it.
PUBLISHED = ((26, 30), (25, 25), (31, 34), (16, 25), (15, 26), (20, 28), (15, 26), (17, 28))
FITTED = Path(__file__).with_name("thresholds.json")
THRESHOLDS: list[list[int]] = json.loads(FITTED.read_text())
LENGTH_POINTS = (0, 1, 2, 6, 9, 12)

_TRUMP_POINTS = {"A": 6, "K": 5, "Q": 4, "T": 4}
_SIDE_POINTS = {"A": 4, "K": 1}
_GIFT_POINTS = {"J": 5, "A": 2}


def card_points(card: Card, trump: str | None) -> int:
    if card == JOKER:
        return 12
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


def no_trump_points(cards: Collection[Card], *, on_lead: bool) -> int:
    """On the same scale: sure winners, and the aces that stop the opponents' suits."""
    runs = [
        len(list(takewhile(cards.__contains__, (rank + suit for rank in reversed(RANKS)))))
        for suit in SUITS
    ]
    return 6 * sum(runs) + 2 * sum(map(bool, runs)) - (2 if on_lead else 5)
