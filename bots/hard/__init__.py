"""Hard: takes the move that does most to win the match, and the usual one when it is close."""

from dataclasses import replace
from random import Random

import numpy as np

from bots import medium, odds
from bots.hard import bidding, margins, player_models, search
from bots.hard.evaluation import Evaluation
from bots.kernel.counting import Floats
from bots.medium.blunders import is_needless_loner
from bots.medium.knowledge import SeatKnowledge
from euchre import Deal, Match, Move, Rules, View


def choose(view: View, rng: Random) -> Move:
    if view.phase == "blind":
        return rng.choice(view.legal)
    return choose_with(
        SeatKnowledge(view), player_models.infer(view), np.array(odds.worth(view)), rng
    )


def choose_with(
    knowledge: SeatKnowledge, models: player_models.PlayerModels, worth: Floats, rng: Random
) -> Move:
    """As `choose`, given what to assume of the players and what each outcome is worth."""
    if knowledge.view.phase not in ("discard", "play"):
        return pick(knowledge, bidding.evaluate(knowledge, models.caution_levels, worth, rng))
    if search.is_settled(knowledge) or len(runs := search.equal_cards(knowledge)) == 1:
        return medium.prefer(knowledge, knowledge.view.legal)
    needed = margins.needed(knowledge)
    return _pick(knowledge, search.race(knowledge, models, worth, rng, runs, needed), needed)


def evaluate(knowledge: SeatKnowledge, rng: Random, samples: int = search.SAMPLES) -> Evaluation:
    """The odds and the value of every legal move."""
    view = knowledge.view
    models, worth = player_models.infer(view), np.array(odds.worth(view))
    if view.phase in ("discard", "play"):
        return search.evaluate(knowledge, models, worth, rng, samples)
    return bidding.evaluate(knowledge, models.caution_levels, worth, rng, shown=True)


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
    """The best move that keeps the conventions, unless another is clearly better.

    Between near-equal ones it is Medium's, which a partner expects.
    """
    return _pick(knowledge, evaluation, margins.needed(knowledge))


def _pick(knowledge: SeatKnowledge, evaluation: Evaluation, needed: dict[Move, float]) -> Move:
    if len(evaluation.moves) == 1:
        return evaluation.moves[0]
    standings = {
        move: value - needed.get(move, 0.0)
        for move, value in zip(evaluation.moves, evaluation.values.tolist(), strict=True)
        if not is_needless_loner(knowledge, move)
    }
    best = max(standings, key=standings.__getitem__)
    equals = [move for move in standings if standings[best] - standings[move] <= margins.TIE]
    if len(equals) == 1:
        return equals[0]
    if knowledge.view.phase in ("discard", "play"):
        return medium.prefer(knowledge, equals)
    usual = medium.prefer(knowledge, knowledge.view.legal)
    return usual if usual in equals else best
