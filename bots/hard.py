"""Hard: takes the move that does most to win the match, and the usual one when it is close."""

from dataclasses import replace
from random import Random

import numpy as np

from bots import bidding, habits, medium, odds, reasons, search
from bots.advice import Advice
from bots.evaluation import Evaluation
from bots.kernel.counting import Floats
from bots.manners import is_needless_loner, looks_like_a_blunder
from bots.reading import Reading
from euchre import Deal, Match, Move, Rules, View

# A move is as good as the best if it trails by less than these points plus standard errors.
_TIE_POINTS = 0.004
_TIE_ERRORS = 0.15
# A move that looks like a blunder to a partner has to be clearly right.
_CLEAR_POINTS = 0.1
_CLEAR_ERRORS = 2.0
# For a hint and for a review, which have more time than a move, and must agree with each other.
CAREFUL_SAMPLES = 500


def choose(view: View, rng: Random) -> Move:
    if view.phase == "blind":
        return rng.choice(view.legal)
    reading = Reading(view)
    return pick(reading, evaluate(reading, rng))


def advise(view: View, rng: Random) -> Advice:
    if view.phase == "blind":
        return Advice(choose(view, rng), "You can't see your cards, so any suit is as good.")
    reading = Reading(view)
    evaluation = evaluate(reading, rng, CAREFUL_SAMPLES)
    move = pick(reading, evaluation)
    return Advice(move, reasons.explain(reading, evaluation, move))


def evaluate(reading: Reading, rng: Random, samples: int = search.SAMPLES) -> Evaluation:
    view = reading.view
    return weigh(reading, habits.learn(view), np.array(odds.worth(view)), rng, samples)


def weigh(
    reading: Reading,
    known: habits.Habits,
    worth: Floats,
    rng: Random,
    samples: int = search.SAMPLES,
) -> Evaluation:
    if reading.view.phase in ("discard", "play"):
        return search.evaluate(reading, known, worth, rng, samples)
    return bidding.evaluate(reading, known.moods, worth, rng)


def rehearse() -> None:
    """Make each kind of decision, which compiles the kernel or loads it from the cache."""
    match = Match().deal(Deal.from_pack(Rules().cards, dealer=3))
    choose(match.view(0), Random(0))
    match = match.apply("call S")
    view = match.view(3)
    while match.hand:
        match = match.apply(match.legal_moves()[0])
    choose(replace(view, scored=match.scored, score=match.score), Random(0))


def pick(reading: Reading, evaluation: Evaluation) -> Move:
    def best_of(moves: list[Move]) -> Move:
        return max(moves, key=evaluation.value)

    def is_better(move: Move, other: Move, points: float, errors: float) -> bool:
        gain = evaluation.gain(move, over=other)
        return gain.mean > points + errors * gain.error

    moves = [move for move in reading.view.legal if not is_needless_loner(reading, move)]
    polite = [move for move in moves if not looks_like_a_blunder(reading, move)]
    if not is_better(best_of(moves), best_of(polite), _CLEAR_POINTS, _CLEAR_ERRORS):
        moves = polite
    best = best_of(moves)
    equals = [move for move in moves if not is_better(best, move, _TIE_POINTS, _TIE_ERRORS)]
    if len(equals) == 1:
        return best
    usual = medium.prefer(reading, reading.view.legal)
    if usual in equals:
        return usual
    return medium.prefer(reading, equals) if reading.view.phase in ("discard", "play") else best
