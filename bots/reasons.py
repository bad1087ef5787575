"""One plain line on why Hard chose a move, from its search and from what the seat can see."""

from bots.evaluation import Evaluation
from bots.reading import Reading
from euchre import Move
from euchre.cards import NO_TRUMP, Card, suit_name
from euchre.moves import DEFEND, PASS


def explain(reading: Reading, evaluation: Evaluation, move: Move) -> str:
    if len(reading.view.legal) == 1:
        return f"It is the only {'card you can play' if move.cards else 'bid open to you'}."
    if reading.view.phase == "defend":
        euchre = _how_often(evaluation.chance(DEFEND))
        verdict = "" if move == DEFEND else ", so keep your partner in"
        return f"Defending alone, you would euchre them {euchre}{verdict}."
    if move.kind == "swap":
        after, now = (round(100 * evaluation.chance(each)) for each in (move, PASS))
        return (
            f"With three fresh cards your side scores {after}% of the time, and {now}% if you pass."
        )
    if move.kind == "pass":
        return _for_pass(reading, evaluation)
    if move.kind == "call":
        return _for_call(reading, evaluation, move)
    card = move.cards[0]
    if move.kind == "discard":
        purpose = _for_discard(reading, card)
    else:
        purpose = _for_follow(reading, card) if reading.view.trick else _for_lead(reading, card)
    others = (other for other in reading.view.legal if other != move)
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
    return "In no trumps" if call.suit == NO_TRUMP else f"With {suit} as trumps"


def _for_pass(reading: Reading, evaluation: Evaluation) -> str:
    calls = [move for move in reading.view.legal if move.kind == "call"]
    if not calls:
        return "You hold none of that suit, and a swap would not help."
    call = max(calls, key=lambda move: (not move.alone, evaluation.value(move)))
    chance = evaluation.chance(call)
    if evaluation.gain(PASS, over=call).mean < 0.05:
        verdict = ", so it is a close call"
    else:
        verdict = ", but passing is worth more" if chance >= 0.55 else ""
    return f"{_contract(call)} you would make it {_how_often(chance)}{verdict}."


def _for_call(reading: Reading, evaluation: Evaluation, move: Move) -> str:
    assert move.suit is not None
    suit, makes = suit_name(move.suit), _how_often(evaluation.chance(move))
    if move.alone:
        march = evaluation.chance(move, at_least=4)
        if march < 0.05 or reading.points_needed(reading.team) <= 2:
            return f"{_contract(move)} you make it {makes}, so you can do without your partner."
        return f"{_contract(move)} you take all five tricks {_how_often(march)}."
    if reading.view.stuck:
        return f"You must name a suit, and {suit} are your best: you make it {makes}."
    verdict = ", and passing is worse" if evaluation.chance(move) < 0.55 else ""
    return f"{_contract(move)} you make it {makes}{verdict}."


def _empties_suit(reading: Reading, card: Card) -> bool:
    """Whether losing this card leaves a suit that the hand can trump."""
    suits = [reading.suit(held) for held in reading.view.hand if held != card]
    return reading.trump in suits and reading.suit(card) not in suits


def _for_discard(reading: Reading, card: Card) -> str:
    if _empties_suit(reading, card):
        return f"It leaves you with no {suit_name(reading.suit(card))}, so you can trump them"
    return "It is the card you will miss least"


def _for_lead(reading: Reading, card: Card) -> str:
    suit = reading.suit(card)
    if reading.is_trump(card):
        if reading.is_boss(card):
            return "No trump still out can beat it"
        if any(reading.may_hold(seat, suit) for seat in reading.opponents):
            return "Leading a trump draws out the other side's trumps"
    elif reading.is_boss(card):
        return f"No {suit_name(suit)[:-1]} still out can beat it"
    elif _empties_suit(reading, card):
        return _for_discard(reading, card)
    return "This lead does best over the ways the unseen cards could lie"


def _for_follow(reading: Reading, card: Card) -> str:
    if not reading.takes_lead(card):
        if reading.partner_is_winning:
            return "Your partner is winning the trick, so leave it to them"
        if any(reading.takes_lead(move.cards[0]) for move in reading.view.legal):
            return "Let this trick go, and keep your strength for a later one"
        return "You can't win this trick, and this is the card you will miss least"
    if reading.partner_is_winning:
        if all(reading.takes_lead(move.cards[0]) for move in reading.view.legal):
            return "Every card you can play beats your partner's, and this one costs least"
        if reading.opponents_to_play:
            return "Your partner's card may not hold, so play over it"
        return "Take the trick from your partner, because the lead is better with you"
    if not reading.opponents_to_play:
        return "It wins the trick"
    if reading.suit(card) != reading.suit(reading.view.trick[0][1]):
        return "You can't follow suit, so trump the trick"
    return "It beats the cards played so far"
