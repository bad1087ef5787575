"""Draws cards and suits on a page, as board/card.js does at the table."""

from typing import Any

from django import template

from euchre.cards import Card, card_name, left_bower

register = template.Library()

# How many pips a card has, if its rank does not say. B is the joker.
_PIPS = {"A": 1, "K": 2, "Q": 2, "J": 2, "B": 0}


@register.inclusion_tag("parts/card.html")
def pictured(card: Card, trump: str | None = None) -> dict[str, Any]:
    """`{% pictured "JD" trump="H" %}` fills its box's width. The page needs css/cards.css."""
    rank = card[0].replace("T", "10")
    is_left = card == left_bower(trump)
    return {
        "card": card,
        "rank": rank,
        "suit": card[1],
        "pips": range(_PIPS[rank] if rank in _PIPS else int(rank)),
        "figure": rank in "JQKB",
        "spoken": card_name(card) + (", left bower" if is_left else ""),
        "seal": trump if is_left else None,
    }
