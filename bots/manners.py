"""Moves that are legal, but that a partner would not forgive."""

from bots.reading import Reading
from euchre import Move
from euchre.cards import JOKER, right_bower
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
