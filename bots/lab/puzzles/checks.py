"""Whether a position has one clearly best answer, and how hard that is to find."""

from math import log10, sqrt
from random import Random
from statistics import mean

import numpy as np

from bots import easy, hard, medium
from bots.hard.evaluation import Evaluation
from bots.hard.search import equal_cards
from bots.kernel import styles
from bots.lab.puzzles import playouts
from bots.medium.knowledge import SeatKnowledge
from euchre import Move, View

FIRST_SAMPLES = 120
SECOND_SAMPLES = 2000
# The answer must lead every other move by this many points, and by this many standard errors.
LEAST_LEAD = 0.12
_LEAST_ERRORS = 3.0
# The bidding network can be wrong by more than a search is, so its answers must lead by more.
_LEAST_LEAD_OF_A_BID = 0.15
# A move that leads by more than this is plain to anyone.
_MOST_LEAD = 1.0
_PLAYOUTS = 1500
# A glance is a search of so few deals that it often goes wrong.
_GLANCE = 8
_TRIES = 12


def is_bid(view: View) -> bool:
    return view.phase in ("round_one", "round_two")


def first_search(view: View, rng: Random) -> list[Move]:
    """The best move and its exact equals, or nothing if its lead is too small or too great."""
    knowledge = SeatKnowledge(view)
    runs = [[move] for move in view.legal] if is_bid(view) else equal_cards(knowledge)
    if len(runs) < 2:
        return []
    evaluation = hard.evaluate(knowledge, rng, FIRST_SAMPLES)
    best = max(runs, key=lambda run: evaluation.points(run[0]))
    least = _LEAST_LEAD_OF_A_BID if is_bid(view) else LEAST_LEAD
    return best if least <= _lead(evaluation, best) <= _MOST_LEAD else []


def _lead(evaluation: Evaluation, answers: list[Move]) -> float:
    others = (evaluation.points(move) for move in evaluation.moves if move not in answers)
    return evaluation.points(answers[0]) - max(others)


def is_confirmed(view: View, answers: list[Move], rng: Random) -> bool:
    """A card by a longer search. A bid by playouts, once with strong card play and once plain."""
    if is_bid(view):
        return all(
            _wins_the_playouts(view, answers[0], style, rng)
            for style in (styles.HEURISTIC, styles.LEARNED)
        )
    evaluation = hard.evaluate(SeatKnowledge(view), rng, SECOND_SAMPLES)
    gains = [evaluation.gain(answers[0], over=move) for move in view.legal if move not in answers]
    return _lead(evaluation, answers) >= LEAST_LEAD and all(
        gain.mean > _LEAST_ERRORS * gain.error for gain in gains
    )


def _wins_the_playouts(view: View, answer: Move, style: int, rng: Random) -> bool:
    points = playouts.points(view, style, rng.getrandbits(60), _PLAYOUTS)
    if len(points) < _PLAYOUTS:
        return False
    column = view.legal.index(answer)
    gains = points[:, [column]] - np.delete(points, column, axis=1)
    errors = gains.std(axis=0) / sqrt(len(gains))
    return bool((gains.mean(axis=0) >= np.maximum(LEAST_LEAD, _LEAST_ERRORS * errors)).all())


def easy_finds(view: View, answers: list[Move]) -> float:
    """The share of its tries in which Easy plays an answer."""
    return mean(easy.choose(view, Random(seed)) in answers for seed in range(_TRIES))


def starting_rating(view: View, answers: list[Move], rng: Random) -> int:
    """The rating that a panel rated 1500 would solve as often as it does solve this.

    The panel is Easy, Medium, and a glance at a few deals, in equal shares.
    """
    glances = mean(_glance(view, rng) in answers for _ in range(_TRIES))
    solved = mean((easy_finds(view, answers), medium.choose(view) in answers, glances))
    chance = 0.05 + 0.9 * solved  # So few tries can't show that it is certain either way.
    return 10 * round((1500 + 400 * log10((1 - chance) / chance)) / 10)


def _glance(view: View, rng: Random) -> Move:
    if is_bid(view):
        totals = playouts.points(view, styles.HEURISTIC, rng.getrandbits(60), _GLANCE).sum(axis=0)
        points = dict(zip(view.legal, totals.tolist(), strict=True))
    else:
        evaluation = hard.evaluate(SeatKnowledge(view), rng, _GLANCE)
        points = {move: evaluation.points(move) for move in view.legal}
    return max(rng.sample(view.legal, len(view.legal)), key=points.__getitem__)
