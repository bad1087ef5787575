"""Spots legal moves that a partner would take for blunders."""

from bots.medium.knowledge import SeatKnowledge
from bots.medium.point_count import trumps_in
from euchre import Move
from euchre.cards import JOKER, Card, right_bower
from euchre.seats import team_of


def is_needless_loner(knowledge: SeatKnowledge, move: Move) -> bool:
    """Playing alone pays only if the extra two points matter, and can be had."""
    if move.kind == "defend":
        return knowledge.points_needed(knowledge.team) <= 2
    if not move.alone or Move("call", move.suit) not in knowledge.view.legal:
        return False
    opponent_takes_top_trump = (
        knowledge.view.phase == "round_one"
        and team_of(knowledge.dealer) != knowledge.team
        and knowledge.upcard == right_bower(move.suit)
        and JOKER not in knowledge.view.hand
    )
    return opponent_takes_top_trump or knowledge.points_needed(knowledge.team) <= 2


def trumps_partner(knowledge: SeatKnowledge, move: Move) -> bool:
    """Whether this spends a trump on partner's trick when another card could go."""
    return (
        move.kind == "play"
        and knowledge.partner_is_winning
        and knowledge.is_trump(move.cards[0])
        and not all(knowledge.is_trump(other.cards[0]) for other in knowledge.view.legal)
    )


def looks_like_a_blunder(knowledge: SeatKnowledge, move: Move) -> bool:
    """Trumping partner, burying a winner while there is a loser, or swapping trumps away."""

    def is_winner(card: Card) -> bool:
        return card[0] == "A" or knowledge.is_trump(card)

    hand, turned = knowledge.view.hand, knowledge.upcard[1]
    if move.kind == "discard":
        return is_winner(move.cards[0]) and not all(map(is_winner, hand))
    if move.kind == "swap":
        return (
            len(trumps_in(hand, turned)) > 2
            and len(trumps_in(move.cards, turned)) > 1
            and right_bower(turned) in hand
        )
    return trumps_partner(knowledge, move)
