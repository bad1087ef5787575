"""Gives hints, and judges moves. It is given one seat's view, so it has no hindsight."""

from random import Random
from typing import NamedTuple

from bots import hard
from bots.coach import reasons
from bots.medium.knowledge import SeatKnowledge
from euchre import Move, View
from euchre.cards import card_name, suit_name

# A move is a mistake only if it trails by this many points, and by this many standard errors.
_LEAST_COST = 0.05
_NOISE = 2.0
# Hints and reviews have more time than a move. They use one number, so that they agree.
_SAMPLES = 500


class Choice(NamedTuple):
    move: Move
    points: float
    """The team's expected points from the hand, less the opponents'."""


class Verdict(NamedTuple):
    best: Move
    cost: float
    reason: str
    choices: list[Choice]


def advise(view: View, rng: Random) -> tuple[Move, str]:
    """A hint: the best move, and the reason for it."""
    if view.phase == "blind":
        return hard.choose(view, rng), "You can't see your cards, so any suit is as good."
    knowledge = SeatKnowledge(view)
    evaluation = hard.evaluate(knowledge, rng, _SAMPLES)
    move = hard.pick(knowledge, evaluation)
    return move, reasons.explain(knowledge, evaluation, move)


def judge(view: View, move: Move, seed: int) -> Verdict:
    if len(view.legal) == 1 or view.phase == "blind":
        return Verdict(move, 0.0, "There was nothing to choose.", [])
    knowledge = SeatKnowledge(view)
    evaluation = hard.evaluate(knowledge, Random(seed), _SAMPLES)
    best = hard.pick(knowledge, evaluation)
    gain = evaluation.gain(best, over=move)
    # It has to be worse both in points and for the match, so the score can justify a gamble.
    cost = min(gain.mean, evaluation.points(best) - evaluation.points(move))
    if cost < max(_LEAST_COST, _NOISE * gain.error):
        cost = 0.0
    reason = f"Best: {in_words(view, best)}. {reasons.explain(knowledge, evaluation, best)}"
    if cost:
        reason += f" Choosing to {in_words(view, move)} cost {cost:.2f} points."
    choices = [Choice(each, evaluation.points(each)) for each in view.legal]
    return Verdict(best, cost, reason, sorted(choices, key=lambda choice: -choice.points))


def in_words(view: View, move: Move) -> str:
    if move.kind == "call":
        ordered = "pick it up" if view.seat == view.dealer else "order up"
        call = ordered if view.phase == "round_one" else f"call {suit_name(str(move.suit))}"
        return f"{call} alone" if move.alone else call
    verb = "defend alone" if move.kind == "defend" else move.kind
    return f"{verb} the {', '.join(map(card_name, move.cards))}" if move.cards else verb
