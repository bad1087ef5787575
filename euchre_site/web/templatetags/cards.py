"""Draws a card on a page, as board/card.js does at the table.

The card is as wide as its box. The page needs css/cards.css and parts/suits.html.
"""

from typing import Any

from django import template

from euchre.cards import JOKER, Card, card_name, suit_name

register = template.Library()

# How many pips a card has, if its rank does not say. B is the joker.
_PIPS = {"A": 1, "K": 2, "Q": 2, "J": 2, "B": 0}


@register.inclusion_tag("parts/card.html")
def pictured(card: Card, left_bower_of: str = "") -> dict[str, Any]:
    """`{% pictured "JD" left_bower_of="H" %}`"""
    rank = card[0].replace("T", "10")
    return {
        "card": card,
        "rank": rank,
        "suit": card[1],
        "symbol": "joker" if card == JOKER else suit_name(card[1]),
        "pips": range(_PIPS[rank] if rank in _PIPS else int(rank)),
        "figure": rank in "JQKB",
        "spoken": card_name(card),
        "seal": left_bower_of,
        "seal_symbol": left_bower_of and suit_name(left_bower_of),
    }
