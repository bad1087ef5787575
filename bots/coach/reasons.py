"""One plain line on why Hard chose a move, from its search and from what the seat can see."""

from bots.hard.evaluation import Evaluation
from bots.medium.knowledge import SeatKnowledge
from euchre import Move
from euchre.cards import NO_TRUMP, Card, suit_name
from euchre.moves import DEFEND, PASS


def explain(knowledge: SeatKnowledge, evaluation: Evaluation, move: Move) -> str:
    if len(knowledge.view.legal) == 1:
        return f"It is the only {'card you can play' if move.cards else 'bid open to you'}."
    if knowledge.view.phase == "defend":
        euchre = _how_often(evaluation.chance(DEFEND))
        verdict = "" if move == DEFEND else ", so keep your partner in"
        return f"Defending alone, you would euchre them {euchre}{verdict}."
    if move.kind == "swap":
        after, now = (round(100 * evaluation.chance(each)) for each in (move, PASS))
        return (
            f"With three fresh cards your side scores {after}% of the time, and {now}% if you pass."
        )
    if move.kind == "pass":
        return _for_pass(knowledge, evaluation)
    if move.kind == "call":
        return _for_call(knowledge, evaluation, move)
    card = move.cards[0]
    if move.kind == "discard":
        purpose = _for_discard(knowledge, card)
    else:
        purpose = (
            _for_follow(knowledge, card) if knowledge.view.trick else _for_lead(knowledge, card)
        )
    others = (other for other in knowledge.view.legal if other != move)
    if all(abs(evaluation.gain(move, over=other).mean) < 0.01 for other in others):
        return f"{purpose}. Any other card does about as well."
    return f"{purpose}."


def _how_often(chance: float) -> str:
    tenths = round(10 * chance)
    words = {0: "hardly ever", 1: "about 1 time in 10", 10: "almost every time"}
    return words.get(tenths, f"about {tenths} times in 10")


def _contract(call: Move) -> str:
    suit = suit_name(str(call.suit))
    if call.alone:
        return f"Alone in {suit}"
    return "In no trump" if call.suit == NO_TRUMP else f"With {suit} as trump"


def _for_pass(knowledge: SeatKnowledge, evaluation: Evaluation) -> str:
    calls = [move for move in knowledge.view.legal if move.kind == "call"]
    if not calls:
        return "You hold none of that suit, and a swap would not help."
    call = max(calls, key=lambda move: (not move.alone, evaluation.value(move)))
    chance = evaluation.chance(call)
    if evaluation.gain(PASS, over=call).mean < 0.05:
        verdict = ", so it is a close call"
    else:
        verdict = ", but passing is worth more" if chance >= 0.55 else ""
    return f"{_contract(call)} you would make it {_how_often(chance)}{verdict}."


def _for_call(knowledge: SeatKnowledge, evaluation: Evaluation, move: Move) -> str:
    assert move.suit is not None
    suit, makes = suit_name(move.suit), _how_often(evaluation.chance(move))
    if move.alone:
        march = evaluation.chance(move, at_least=4)
        if march < 0.05 or knowledge.points_needed(knowledge.team) <= 2:
            return f"{_contract(move)} you make it {makes}, so you can do without your partner."
        return f"{_contract(move)} you take all five tricks {_how_often(march)}."
    if knowledge.view.stuck:
        return f"You must name a suit, and {suit} is your best: you make it {makes}."
    verdict = ", and passing is worse" if evaluation.chance(move) < 0.55 else ""
    return f"{_contract(move)} you make it {makes}{verdict}."


def _empties_suit(knowledge: SeatKnowledge, card: Card) -> bool:
    """Whether losing this card leaves a suit that the hand can trump."""
    suits = [knowledge.suit(held) for held in knowledge.view.hand if held != card]
    return knowledge.trump in suits and knowledge.suit(card) not in suits


def _for_discard(knowledge: SeatKnowledge, card: Card) -> str:
    if _empties_suit(knowledge, card):
        return f"It leaves you with no {suit_name(knowledge.suit(card))}, so you can trump them"
    return "It is the card you will miss least"


def _for_lead(knowledge: SeatKnowledge, card: Card) -> str:
    suit = knowledge.suit(card)
    if knowledge.is_trump(card):
        if knowledge.is_boss(card):
            return "No trump still out can beat it"
        if any(knowledge.may_hold(seat, suit) for seat in knowledge.opponents):
            return "Leading trump draws out the other side's trump"
    elif knowledge.is_boss(card):
        return f"No {suit_name(suit)[:-1]} still out can beat it"
    elif _empties_suit(knowledge, card):
        return _for_discard(knowledge, card)
    return "This lead does best over the ways the unseen cards could lie"


def _for_follow(knowledge: SeatKnowledge, card: Card) -> str:
    if not knowledge.takes_lead(card):
        if knowledge.partner_is_winning:
            return "Your partner is winning the trick, so leave it to them"
        if any(knowledge.takes_lead(move.cards[0]) for move in knowledge.view.legal):
            return "Let this trick go, and keep your strength for a later one"
        return "You can't win this trick, and this is the card you will miss least"
    if knowledge.partner_is_winning:
        if all(knowledge.takes_lead(move.cards[0]) for move in knowledge.view.legal):
            return "Every card you can play beats your partner's, and this one costs least"
        if knowledge.opponents_to_play:
            return "Your partner's card may not hold, so play over it"
        return "Take the trick from your partner, because the lead is better with you"
    if not knowledge.opponents_to_play:
        return "It wins the trick"
    if knowledge.suit(card) != knowledge.suit(knowledge.view.trick[0][1]):
        return "You can't follow suit, so trump the trick"
    return "It beats the cards played so far"
