"""How much better a move must be before Hard surprises its partner with it."""

from bots.medium.blunders import looks_like_a_blunder
from bots.medium.conventions import Convention, breaches
from bots.medium.knowledge import SeatKnowledge
from euchre import Move
from euchre.hand import winning_play

# All are in points. A move that trails by less than a tie is as good as the best.
TIE = 0.006
_WASTE = 0.04
_BREACH = 0.06
_BLUNDER = 0.2
_DONATION = 0.25
_NEVER = 1000.0


def needed(knowledge: SeatKnowledge) -> dict[Move, float]:
    """For each legal move that wastes a card, breaks a convention or looks like a blunder."""
    margins = dict.fromkeys(_wasteful(knowledge), _WASTE)
    for move, convention in breaches(knowledge).items():
        margins[move] = margins.get(move, 0.0) + (
            _DONATION if convention is Convention.DONATE else _BREACH
        )
    for move in knowledge.view.legal:
        if looks_like_a_blunder(knowledge, move):
            margins[move] = _to_trump_partner(knowledge) if move.kind == "play" else _BLUNDER
    return margins


def _to_trump_partner(knowledge: SeatKnowledge) -> float:
    _, card = winning_play(knowledge.view.trick, knowledge.trump)
    if card[0] == "A" and not knowledge.is_trump(card):
        return _NEVER
    may_not_hold = knowledge.opponents_to_play and not knowledge.is_boss(card)
    return _BREACH if may_not_hold else _BLUNDER


def _wasteful(knowledge: SeatKnowledge) -> list[Move]:
    """The moves that give up a card for nothing, when a lower one of its suit could go."""
    view = knowledge.view
    if view.phase != "discard" and not view.trick:
        return []
    by_suit: dict[str, list[Move]] = {}
    for move in sorted(view.legal, key=lambda move: knowledge.power(move.cards[0])):
        if not (view.trick and knowledge.takes_lead(move.cards[0])):
            by_suit.setdefault(knowledge.suit(move.cards[0]), []).append(move)
    return [move for moves in by_suit.values() for move in moves[1:]]
