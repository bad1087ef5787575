"""Which card to give up: the dealer's discard, and a card that will not win its trick."""

from collections.abc import Sequence

from bots.medium.knowledge import SeatKnowledge
from euchre.cards import Card, power, suit_of


def bury(cards: Sequence[Card], trump: str | None) -> Card:
    """Empty a side suit if that costs no ace, and otherwise drop the weakest card."""
    suits = [suit_of(card, trump) for card in cards]

    def worth(card: Card) -> tuple[bool, bool, int, int]:
        suit = suit_of(card, trump)
        # A suit headed by its ace is not worth shortening.
        length = len(cards) if f"A{suit}" in cards else suits.count(suit)
        return suit == trump, suit != trump and card[0] == "A", length, power(card, trump)

    return min(cards, key=worth)


def throw(knowledge: SeatKnowledge, cards: Sequence[Card]) -> Card:
    """The card least likely to be missed."""

    def worth(card: Card) -> tuple[bool, bool, bool, int]:
        if knowledge.is_trump(card):
            return True, True, True, knowledge.power(card)
        if knowledge.must_stop_a_loner:
            # One card of a suit is enough to stop the loner's last card.
            suit, rank = knowledge.suit(card), knowledge.power(card)
            is_best = not any(
                knowledge.suit(other) == suit and knowledge.power(other) > rank
                for other in knowledge.side_cards
            )
            return False, is_best, False, -knowledge.cards_above(card)
        makes_void = bool(knowledge.trumps) and knowledge.length(card) == 1
        return False, knowledge.is_boss(card), not makes_void, knowledge.power(card)

    return min(cards, key=lambda card: (worth(card), knowledge.power(card)))
