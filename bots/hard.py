"""Hard: takes the move that does best over sampled deals, and the usual one when it is close."""

from random import Random

from bots import medium, reasons
from bots.advice import Advice
from bots.manners import is_needless_loner, trumps_partner
from bots.reading import Reading
from bots.search import Evaluation, evaluate
from euchre import Deal, Match, Move, Rules, View

# A move is as good as the best if it trails by less than these points plus standard errors.
_TIE_POINTS = 0.005
_TIE_ERRORS = 0.5
# Trumping partner's trick looks like a blunder, so it has to be clearly right.
_CLEAR_POINTS = 0.1
_CLEAR_ERRORS = 2.0


def choose(view: View, rng: Random) -> Move:
    reading = Reading(view)
    return _pick(reading, evaluate(reading, rng))


def advise(view: View, rng: Random) -> Advice:
    reading = Reading(view)
    evaluation = evaluate(reading, rng)
    move = _pick(reading, evaluation)
    return Advice(move, reasons.explain(reading, evaluation, move))


def rehearse() -> None:
    """Make one decision, which compiles the kernel or loads it from the cache."""
    choose(Match().deal(Deal.from_pack(Rules().cards, dealer=3)).view(0), Random(0))


def _pick(reading: Reading, evaluation: Evaluation) -> Move:
    def best_of(moves: list[Move]) -> Move:
        return max(moves, key=lambda move: evaluation.value(move).mean)

    def is_better(move: Move, other: Move, points: float, errors: float) -> bool:
        gain = evaluation.gain(move, over=other)
        return gain.mean > points + errors * gain.error

    moves = [move for move in reading.view.legal if not is_needless_loner(reading, move)]
    polite = [move for move in moves if not trumps_partner(reading, move)]
    if not is_better(best_of(moves), best_of(polite), _CLEAR_POINTS, _CLEAR_ERRORS):
        moves = polite
    best = best_of(moves)
    equals = [move for move in moves if not is_better(best, move, _TIE_POINTS, _TIE_ERRORS)]
    usual = medium.prefer(reading, reading.view.legal)
    return usual if usual in equals else medium.prefer(reading, equals)
