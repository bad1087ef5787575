"""Easy: bids by counting trumps, and now and then plays a careless card."""

from random import Random

from bots import medium
from bots.medium.blunders import is_needless_loner, trumps_partner
from bots.medium.knowledge import SeatKnowledge
from bots.medium.point_count import strength, trumps_in
from euchre import Move, View
from euchre.cards import NO_TRUMP
from euchre.moves import DEFEND, PASS

_TRUMPS_TO_CALL = 3
_TRUMPS_TO_GO_ALONE = 5
_TRUMPS_TO_DEFEND = 4
_CARELESS_CHANCE = 0.35


def choose(view: View, rng: Random) -> Move:
    knowledge = SeatKnowledge(view)
    if view.phase == "discard":
        # A beginner drops the lowest card, with no thought of emptying a suit.
        return min(view.legal, key=lambda move: (knowledge.power(move.cards[0]), str(move)))
    if view.phase == "blind":
        return rng.choice(view.legal)
    if view.phase == "defend":
        strong = len(trumps_in(view.hand, view.trump)) >= _TRUMPS_TO_DEFEND
        return DEFEND if strong and not is_needless_loner(knowledge, DEFEND) else PASS
    if view.phase != "play":
        bid, swaps = _bid(knowledge), [move for move in view.legal if move.kind == "swap"]
        return swaps[0] if swaps and bid == PASS else bid
    if rng.random() < _CARELESS_CHANCE:
        return rng.choice(sorted(_careless_moves(knowledge), key=str))
    return medium.prefer(knowledge, [m for m in view.legal if not trumps_partner(knowledge, m)])


def _bid(knowledge: SeatKnowledge) -> Move:
    view = knowledge.view
    takes_upcard = view.phase == "round_one" and knowledge.seat == knowledge.dealer
    cards = (*view.hand, knowledge.upcard) if takes_upcard else view.hand
    calls = [m for m in view.legal if m.kind == "call" and not is_needless_loner(knowledge, m)]

    if not calls:
        return PASS

    def length(move: Move) -> int:
        if move.suit == NO_TRUMP:
            return sum(card[0] == "A" for card in cards)
        return len(trumps_in(cards, move.suit))

    def is_right_size(move: Move) -> bool:
        return move.alone == (length(move) >= _TRUMPS_TO_GO_ALONE)

    best = max(
        calls, key=lambda move: (length(move), strength(view.hand, move.suit), is_right_size(move))
    )
    needed = _TRUMPS_TO_CALL + best.alone
    return PASS if PASS in view.legal and length(best) < needed else best


def _careless_moves(knowledge: SeatKnowledge) -> list[Move]:
    """A beginner leads the wrong card or misses a chance to trump, but wastes no high card."""
    legal = knowledge.view.legal
    if not knowledge.view.trick:
        return list(legal)
    cheapest = min(legal, key=lambda move: (knowledge.power(move.cards[0]), str(move)))
    if knowledge.partner_is_winning:
        return [cheapest]
    return [move for move in legal if move == cheapest or knowledge.takes_lead(move.cards[0])]
