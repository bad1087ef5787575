"""Picks a card: by convention, then by rule of thumb, and near the end by looking ahead."""

from collections.abc import Sequence

from bots.medium import endings
from bots.medium.conventions import Convention, breaches
from bots.medium.following import follow, partner_needs_help
from bots.medium.knowledge import SeatKnowledge
from bots.medium.leading import lead
from euchre.cards import Card

# It looks ahead in this many tricks, and in one more for a weighty choice.
_LAST_TRICKS = 3
# The points that a card must gain to be played over the usual one, and to break a convention.
_PRICE = 0.08
_PRICE_OF_A_BREACH = 0.2


def usual_card(knowledge: SeatKnowledge, cards: Sequence[Card]) -> Card:
    """The choice among these legal cards that a partner expects."""
    return _by_rule(knowledge, cards, _barred(knowledge))


def considered_card(knowledge: SeatKnowledge) -> Card:
    """The usual card, unless the last tricks clearly go better after another."""
    view, barred = knowledge.view, _barred(knowledge)
    legal = {move.cards[0] for move in view.legal}
    cards = [card for card in view.hand if card in legal]
    usual = _by_rule(knowledge, cards, barred)
    if len(view.hand) > _LAST_TRICKS + _is_weighty(knowledge):
        return usual
    prices = {
        card: _PRICE_OF_A_BREACH if card in barred else _PRICE
        for card in cards
        if barred.get(card) != Convention.TRUST_PARTNER or _partner_may_lose(knowledge)
    }
    return endings.improve(knowledge, usual, prices)


def _is_weighty(knowledge: SeatKnowledge) -> bool:
    """Whether to trump, and how high to follow in trump, most often decide a hand."""
    if not knowledge.led or not knowledge.trumps:
        return False
    return all(knowledge.suit(card) != knowledge.led for card in knowledge.side_cards)


def _barred(knowledge: SeatKnowledge) -> dict[Card, Convention]:
    waived = [Convention.TRUST_PARTNER] if partner_needs_help(knowledge) else []
    return {move.cards[0]: rule for move, rule in breaches(knowledge, waived).items()}


def _by_rule(
    knowledge: SeatKnowledge, cards: Sequence[Card], barred: dict[Card, Convention]
) -> Card:
    cards = [card for card in cards if card not in barred] or cards
    return follow(knowledge, cards) if knowledge.view.trick else lead(knowledge, cards)


def _partner_may_lose(knowledge: SeatKnowledge) -> bool:
    return bool(knowledge.opponents_to_play) and not knowledge.is_boss(knowledge.winning_card)
