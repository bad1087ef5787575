from django import template

from euchre.cards import JOKER, Card, card_name, suit_name

register = template.Library()


@register.inclusion_tag("parts/card.html")
def pictured(card: Card) -> dict[str, str]:
    suit = "joker" if card == JOKER else suit_name(card[1])
    return {"rank": card[0].replace("T", "10"), "suit": suit, "spoken": card_name(card)}
