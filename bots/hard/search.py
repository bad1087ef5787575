"""Values the legal cards from one seat's view, by sampling the cards that it can't see."""

from collections.abc import Mapping
from math import inf
from random import Random

import numpy as np

from bots.hard import encoding, networks
from bots.hard.evaluation import Evaluation
from bots.hard.player_models import PlayerModels
from bots.kernel.counting import Floats
from bots.kernel.race import COLUMNS, MARGIN, NETWORK, VALUE, Plan, compare_cards
from bots.kernel.sampler import BURIED, PLACES
from bots.medium.knowledge import SeatKnowledge
from euchre import Move
from euchre.cards import power, suit_of
from euchre.hand import winning_play
from euchre.seats import team_of

SAMPLES = 160
_DRAWS_A_SAMPLE = 3
PLAN = Plan(
    batches=16,
    batch_size=20,
    solved_share=0.3,
    solved_from=1,
    network_share=0.12,
    network_deals=5.0,
    hopeless=0.35,
    confidence=1.25,
    slack=0.018,
    surprise=2.2,
)


def is_settled(knowledge: SeatKnowledge) -> bool:
    """Whether the tricks that are left can make no difference to the points."""
    view = knowledge.view
    assert view.maker is not None
    taken, lost = view.tricks_won[team_of(view.maker)], view.tricks_won[1 - team_of(view.maker)]
    return lost >= 3 or (taken >= 3 and lost > 0)


def equal_cards(knowledge: SeatKnowledge) -> list[list[Move]]:
    """The legal moves, in runs of a suit that have no card in play between them."""
    view, trump = knowledge.view, knowledge.trump
    moves = {move.cards[0]: move for move in view.legal}
    suits = {suit_of(card, trump) for card in moves}
    rivals = [card for card in knowledge.outstanding if suit_of(card, trump) in suits]
    if view.trick:
        rivals.append(winning_play(view.trick, trump)[1])
    runs: list[list[Move]] = []
    last = None
    for suit, _, card in sorted(
        (suit_of(card, trump), -power(card, trump), card) for card in (*moves, *rivals)
    ):
        if card not in moves:
            last = None
        elif suit == last:
            runs[-1].append(moves[card])
        else:
            runs.append([moves[card]])
            last = suit
    return runs


def _makers_places(knowledge: SeatKnowledge) -> tuple[int, ...]:
    """Where the cards lie that the call was made on. The sampler saves time if they come first."""
    maker = knowledge.view.maker
    assert maker is not None
    return (maker, BURIED) if maker == knowledge.dealer else (maker,)


def evaluate(
    knowledge: SeatKnowledge,
    models: PlayerModels,
    worth: Floats,
    rng: Random,
    samples: int = SAMPLES,
) -> Evaluation:
    """Every legal card, each tried on the same number of deals."""
    plan = PLAN._replace(batches=1, batch_size=samples, hopeless=inf, confidence=0.0)
    return race(knowledge, models, worth, rng, equal_cards(knowledge), {}, plan)


def race(
    knowledge: SeatKnowledge,
    models: PlayerModels,
    worth: Floats,
    rng: Random,
    runs: list[list[Move]],
    margins: Mapping[Move, float],
    plan: Plan = PLAN,
) -> Evaluation:
    """Only the cards that might be best, once each has given up its margin, in points."""
    if knowledge.view.phase == "discard":
        plan = plan._replace(network_share=0.0, network_deals=0.0)
    size, draws = len(runs), plan.batch_size * _DRAWS_A_SAMPLE
    table, odds = np.zeros((size, COLUMNS)), np.zeros((size, len(worth)))
    pairs, errors = np.zeros((2, size, size))
    if margins:
        table[:, MARGIN] = [min(margins.get(move, 0.0) for move in run) for run in runs]
    running, share = compare_cards(
        networks.new(),
        encoding.facts(knowledge),
        plan,
        models.bid_profiles,
        models.styles,
        *encoding.card_constraints(knowledge, first=_makers_places(knowledge)),
        encoding.plays(knowledge),
        encoding.options(run[-1] for run in runs),
        worth,
        rng.getrandbits(60),
        np.empty((draws, PLACES), np.int64),
        np.empty(draws),
        table,
        odds,
        pairs,
        errors,
    )
    row_of = {move: row for row, run in enumerate(runs) if running >> row & 1 for move in run}
    moves = tuple(move for move in knowledge.view.legal if move in row_of)
    rows = np.array([row_of[move] for move in moves])
    values, opinions = table[rows, VALUE], table[rows, NETWORK]
    # Where no deal told the cards apart, they are left level.
    if errors.max() > 1e-6 or max(values) - min(values) > 1e-9:
        shifts = opinions - values
        values += share * (shifts - shifts.sum() / len(rows))
    return Evaluation(moves, odds[rows], values, errors[rows][:, rows])
