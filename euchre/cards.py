"""Cards, and how they rank once trump is named. A card is its text: rank, then suit."""

from collections.abc import Iterable
from functools import cache

Card = str

RANKS = "789TJQKA"
SUITS = ("C", "D", "H", "S")
NO_TRUMP = "N"
JOKER = "BB"
CARDS = frozenset({JOKER, *(rank + suit for rank in RANKS for suit in SUITS)})

_SAME_COLOR = {"C": "S", "S": "C", "D": "H", "H": "D"}
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", "N": "no trump"}
_RANK_NAMES = dict(zip(RANKS, ("7", "8", "9", "10", "jack", "queen", "king", "ace"), strict=True))


def is_card(text: object) -> bool:
    return isinstance(text, str) and text in CARDS


@cache
def deck(size: int = 24) -> tuple[Card, ...]:
    """The highest `size` cards, suit by suit, each suit rising."""
    return tuple(rank + suit for suit in SUITS for rank in RANKS[-(size // 4) :])


def right_bower(trump: str | None) -> Card | None:
    return f"J{trump}" if trump in _SAME_COLOR else None


def left_bower(trump: str | None) -> Card | None:
    return f"J{_SAME_COLOR[trump]}" if trump in _SAME_COLOR else None


@cache
def suit_of(card: Card, trump: str | None) -> str:
    """The suit that a card leads and follows, which for the left bower is not the printed one."""
    return trump if trump and card in (left_bower(trump), JOKER) else card[1]


@cache
def power(card: Card, trump: str | None) -> int:
    """Orders the cards of one suit, and puts every trump above every other card."""
    if card == JOKER:
        return 22
    if card == right_bower(trump):
        return 21
    if card == left_bower(trump):
        return 20
    return RANKS.index(card[0]) + (10 if card[1] == trump else 0)


def sort_hand(cards: Iterable[Card], trump: str | None) -> list[Card]:
    """As a player holds them: trump first, then suits in alternating colors, high to low."""
    order = "SHCD"
    first = max(order.find(trump or "S"), 0)

    def place(card: Card) -> tuple[int, int]:
        suit = first if card == JOKER else order.find(suit_of(card, trump))
        return (suit - first) % 4, -power(card, trump)

    return sorted(cards, key=place)


def is_low(card: Card) -> bool:
    """Ten or lower, which is what a farmer's hand may swap."""
    return card[0] in "789T"


def suit_name(suit: str) -> str:
    return _SUIT_NAMES[suit]


def card_name(card: Card) -> str:
    return "Benny" if card == JOKER else f"{_RANK_NAMES[card[0]]} of {_SUIT_NAMES[card[1]]}"
