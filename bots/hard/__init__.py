"""Hard: takes the move that does most to win the match, and the usual one when it is close."""

from dataclasses import replace
from random import Random

import numpy as np

from bots import medium, odds
from bots.hard import bidding, player_models, search
from bots.hard.evaluation import Evaluation
from bots.kernel.counting import Floats
from bots.medium.blunders import is_needless_loner, looks_like_a_blunder
from bots.medium.knowledge import SeatKnowledge
from euchre import Deal, Match, Move, Rules, View

# A move is as good as the best if it trails by less than these points plus standard errors.
_TIE_POINTS = 0.004
_TIE_ERRORS = 0.15
# A move that looks like a blunder to a partner has to be clearly right.
_CLEAR_POINTS = 0.1
_CLEAR_ERRORS = 2.0


def choose(view: View, rng: Random) -> Move:
    if view.phase == "blind":
        return rng.choice(view.legal)
    knowledge = SeatKnowledge(view)
    return pick(knowledge, evaluate(knowledge, rng))


def evaluate(knowledge: SeatKnowledge, rng: Random, samples: int = search.SAMPLES) -> Evaluation:
    view = knowledge.view
    return evaluate_with(
        knowledge, player_models.infer(view), np.array(odds.worth(view)), rng, samples
    )


def evaluate_with(
    knowledge: SeatKnowledge,
    models: player_models.PlayerModels,
    worth: Floats,
    rng: Random,
    samples: int = search.SAMPLES,
) -> Evaluation:
    """As `evaluate`, given what to assume of the players and what each outcome is worth."""
    if knowledge.view.phase in ("discard", "play"):
        return search.evaluate(knowledge, models, worth, rng, samples)
    return bidding.evaluate(knowledge, models.caution_levels, worth, rng)


def load_kernel() -> None:
    """Make each kind of decision, which compiles the kernel or loads it from the cache."""
    match = Match().deal(Deal.from_pack(Rules().cards, dealer=3))
    choose(match.view(0), Random(0))
    match = match.apply("call S")
    view = match.view(3)
    while match.hand:
        match = match.apply(match.legal_moves()[0])
    choose(replace(view, scored=match.scored, score=match.score), Random(0))


def pick(knowledge: SeatKnowledge, evaluation: Evaluation) -> Move:
    """The best move. Between near-equal ones it is Medium's, which a partner expects."""

    def best_of(moves: list[Move]) -> Move:
        return max(moves, key=evaluation.value)

    def is_better(move: Move, other: Move, points: float, errors: float) -> bool:
        gain = evaluation.gain(move, over=other)
        return gain.mean > points + errors * gain.error

    moves = [move for move in knowledge.view.legal if not is_needless_loner(knowledge, move)]
    safe = [move for move in moves if not looks_like_a_blunder(knowledge, move)]
    if not is_better(best_of(moves), best_of(safe), _CLEAR_POINTS, _CLEAR_ERRORS):
        moves = safe
    best = best_of(moves)
    equals = [move for move in moves if not is_better(best, move, _TIE_POINTS, _TIE_ERRORS)]
    if len(equals) == 1:
        return best
    usual = medium.prefer(knowledge, knowledge.view.legal)
    if usual in equals:
        return usual
    return medium.prefer(knowledge, equals) if knowledge.view.phase in ("discard", "play") else best
