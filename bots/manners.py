"""Moves that are legal, but that a partner would not forgive."""

from bots.reading import Reading
from bots.strength import trumps_in
from euchre import Move
from euchre.cards import JOKER, Card, right_bower
from euchre.seats import team_of


def is_needless_loner(reading: Reading, move: Move) -> bool:
    """Playing alone pays only if the extra two points matter, and can be had."""
    if move.kind == "defend":
        return reading.points_needed(reading.team) <= 2
    if not move.alone or Move("call", move.suit) not in reading.view.legal:
        return False
    opponent_takes_top_trump = (
        reading.view.phase == "round_one"
        and team_of(reading.dealer) != reading.team
        and reading.upcard == right_bower(move.suit)
        and JOKER not in reading.view.hand
    )
    return opponent_takes_top_trump or reading.points_needed(reading.team) <= 2


def trumps_partner(reading: Reading, move: Move) -> bool:
    """Whether this spends a trump on partner's trick when another card could go."""
    return (
        move.kind == "play"
        and reading.partner_is_winning
        and reading.is_trump(move.cards[0])
        and not all(reading.is_trump(other.cards[0]) for other in reading.view.legal)
    )


def looks_like_a_blunder(reading: Reading, move: Move) -> bool:
    """Trumping partner, burying a winner while there is a loser, or swapping trumps away."""

    def is_winner(card: Card) -> bool:
        return card[0] == "A" or reading.is_trump(card)

    hand, turned = reading.view.hand, reading.upcard[1]
    if move.kind == "discard":
        return is_winner(move.cards[0]) and not all(map(is_winner, hand))
    if move.kind == "swap":
        return (
            len(trumps_in(hand, turned)) > 2
            and len(trumps_in(move.cards, turned)) > 1
            and right_bower(turned) in hand
        )
    return trumps_partner(reading, move)
