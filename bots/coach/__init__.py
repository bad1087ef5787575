"""Gives hints, and judges moves. It is given one seat's view, so it has no hindsight."""

from random import Random
from typing import NamedTuple

from bots import hard
from bots.coach import reasons
from bots.coach.claims import GENERAL, NO_DIFFERENCE, Claim, Kind, Reason
from bots.coach.wording import worded
from bots.hard.evaluation import Evaluation
from bots.medium.conventions import breaches
from bots.medium.knowledge import SeatKnowledge
from bots.odds import OUTCOMES
from bots.words import in_words
from euchre import Move, View

__all__ = ["Assessment", "Choice", "Verdict", "advise", "assess", "assessment_of", "judge", "think"]

# A move is a mistake only if it trails by this many points, and by this many standard errors.
_LEAST_COST = 0.05
_NOISE = 2.0
# It takes more to fault a move that keeps the conventions, in favor of one that breaks them.
_LEAST_COST_OF_A_CONVENTION = 0.15
# Hints and reviews have more time than a move. They use one number, so that they agree.
_SAMPLES = 500


class Choice(NamedTuple):
    move: Move
    points: float
    """The team's expected points from the hand, less the opponents'."""
    odds: dict[int, float]
    """The chance of each net result."""


class Assessment(NamedTuple):
    best: Move
    reason: str
    choices: list[Choice]


class Verdict(NamedTuple):
    best: Move
    cost: float
    """For a mistake, the gap between its points and the best move's. Otherwise 0."""
    reason: str
    choices: list[Choice]
    """Their points are rounded to hundredths, so that the cost is the gap that a table shows."""


def advise(view: View, rng: Random) -> tuple[Move, str]:
    """A hint: the best move, and the reason for it."""
    if view.phase == "blind":
        move = hard.choose(view, rng)
        return move, worded(view, Reason(move, None, Claim(Kind.BLIND)))
    reason, _ = think(view, rng)
    return reason.best, worded(view, reason)


def assess(view: View, seed: int, samples: int = _SAMPLES) -> Assessment:
    """Every legal move with its odds, and the reason for the best."""
    return assessment_of(view, *think(view, Random(seed), samples))


def assessment_of(view: View, reason: Reason, evaluation: Evaluation) -> Assessment:
    """The same, from a search that `think` has already made."""
    return Assessment(reason.best, worded(view, reason), _choices(evaluation))


def think(view: View, rng: Random, samples: int = _SAMPLES) -> tuple[Reason, Evaluation]:
    """The best move with its claims, before they are put into words."""
    knowledge = SeatKnowledge(view)
    evaluation = hard.evaluate(knowledge, rng, samples)
    return reasons.explain(knowledge, evaluation, hard.pick(knowledge, evaluation)), evaluation


def _choices(evaluation: Evaluation) -> list[Choice]:
    choices = [
        Choice(move, evaluation.points(move), dict(zip(OUTCOMES, odds.tolist(), strict=True)))
        for move, odds in zip(evaluation.moves, evaluation.odds, strict=True)
    ]
    return sorted(choices, key=lambda choice: -choice.points)


def judge(view: View, move: Move, seed: int, samples: int = _SAMPLES) -> Verdict:
    if len(view.legal) == 1 or view.phase == "blind":
        return Verdict(move, 0.0, "There was nothing to choose.", [])
    knowledge = SeatKnowledge(view)
    evaluation = hard.evaluate(knowledge, Random(seed), samples)
    best = hard.pick(knowledge, evaluation)
    choices = [choice._replace(points=round(choice.points, 2)) for choice in _choices(evaluation)]
    shown = {choice.move: choice.points for choice in choices}
    gap, gain = round(shown[best] - shown[move], 2), evaluation.gain(best, over=move)
    broken = breaches(knowledge)
    least = _LEAST_COST_OF_A_CONVENTION if best in broken and move not in broken else _LEAST_COST
    least = max(least, _NOISE * gain.error)
    # It has to be worse both in points and for the match, so the score can justify a gamble.
    cost = gap if min(gain.mean, gap) >= least else 0.0

    reason = reasons.explain(knowledge, evaluation, best, None if move == best else move)
    advice, made = f"Best: {in_words(view, best)}.", f"Choosing to {in_words(view, move)}"
    why = f"{advice} {worded(view, reason._replace(margin=None))}".strip()
    if cost:
        text = f"{why} {made} cost {cost:.2f} points."
    elif reason.margin and reason.margin.kind in NO_DIFFERENCE:
        text = worded(view, reason if move == best else Reason(best, move, reason.margin))
    elif move == best:
        text = f"{advice} {worded(view, reason)}"
    elif abs(gap) < least:
        is_general = reason.point is None or reason.point.kind in GENERAL
        text = f"{made} was about as good. {advice if is_general else why}"
    elif gap < 0:
        text = f"{made} averages more points, and is no mistake. {why}"
    elif reasons.gain_at_the_score(view, evaluation, best, move) < gap / 2:
        text = f"{made} gives up points that hardly matter at this score. {why}"
    else:
        text = f"{made} is too close to count as a mistake. {why}"
    return Verdict(best, cost, text, choices)
