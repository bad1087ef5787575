"""Judges a move from what its seat could know then. It is given a view, so it has no hindsight."""

from random import Random
from typing import NamedTuple

from bots import hard, reasons
from bots.reading import Reading
from euchre import Move, View
from euchre.cards import card_name, suit_name

# A move is a mistake only if it trails by this many points, and by this many standard errors.
_LEAST_COST = 0.05
_NOISE = 2.0


class Choice(NamedTuple):
    move: Move
    points: float
    """The team's expected points from the hand, less the opponents'."""


class Verdict(NamedTuple):
    best: Move
    cost: float
    reason: str
    choices: list[Choice]


def judge(view: View, move: Move, seed: int) -> Verdict:
    if len(view.legal) == 1 or view.phase == "blind":
        return Verdict(move, 0.0, "There was nothing to choose.", [])
    reading = Reading(view)
    evaluation = hard.evaluate(reading, Random(seed), hard.CAREFUL_SAMPLES)
    best = hard.pick(reading, evaluation)
    gain = evaluation.gain(best, over=move)
    # It has to be worse both in points and for the match, so the score can justify a gamble.
    cost = min(gain.mean, evaluation.points(best) - evaluation.points(move))
    if cost < max(_LEAST_COST, _NOISE * gain.error):
        cost = 0.0
    reason = f"Best: {in_words(view, best)}. {reasons.explain(reading, evaluation, best)}"
    if cost:
        reason += f" Choosing to {in_words(view, move)} cost {cost:.2f} points."
    choices = [Choice(each, evaluation.points(each)) for each in view.legal]
    return Verdict(best, cost, reason, sorted(choices, key=lambda choice: -choice.points))


def in_words(view: View, move: Move) -> str:
    if move.kind == "call":
        ordered = "pick it up" if view.seat == view.dealer else "order up"
        call = ordered if view.phase == "round_one" else f"call {suit_name(str(move.suit))}"
        return f"{call} alone" if move.alone else call
    verb = {"discard": "bury", "defend": "defend alone"}.get(move.kind, move.kind)
    return f"{verb} the {', '.join(map(card_name, move.cards))}" if move.cards else verb
