"""Values every legal bid with the learned model."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bots.hard import encoding, networks, sure_odds
from bots.hard.evaluation import Evaluation
from bots.kernel.auction import BIDS
from bots.kernel.bid_net import OUTCOME_COUNT, predict_hands
from bots.kernel.counting import Floats
from bots.medium.knowledge import SeatKnowledge
from euchre import Move

_KITTIES = 60
# The model has no sampling noise, but it can be wrong. This allows it a margin, in points.
_MODEL_ERROR = 0.05


def evaluate(
    knowledge: SeatKnowledge,
    caution_levels: int,
    worth: Floats,
    rng: Random,
    *,
    shown: bool = False,
) -> Evaluation:
    """Odds that will be `shown` are corrected for sure tricks. A call is plain without that."""
    view = knowledge.view
    bids = [move for move in view.legal if move.kind != "swap"]
    held = encoding.card_set(view.hand)
    odds = dict(zip(bids, _predict(knowledge, bids, [held], caution_levels)[0], strict=True))
    if shown or view.phase == "defend":
        odds = {bid: sure_odds.corrected(view, bid, odds[bid]) for bid in bids}
    if swaps := [move for move in view.legal if move.kind == "swap"]:
        unseen = sorted(knowledge.outstanding)
        kitties = [encoding.card_set(rng.sample(unseen, 3)) for _ in range(_KITTIES)]
        for swap in swaps:
            kept = held ^ encoding.card_set(swap.cards)
            then = _predict(knowledge, bids, [kept | kitty for kitty in kitties], caution_levels)
            odds[swap] = then[range(_KITTIES), (then @ worth).argmax(axis=1)].mean(axis=0)
    table = np.array([odds[move] for move in view.legal])
    return Evaluation(view.legal, table, table @ worth, _MODEL_ERROR * (1 - np.eye(len(table))))


def _predict(
    knowledge: SeatKnowledge, bids: Sequence[Move], hands: list[int], caution_levels: int
) -> Floats:
    """The odds of each outcome, by hand and then by bid."""
    rules, so_far, seat, *_ = encoding.facts(knowledge)
    named = {bid.suit for bid in bids if bid.suit} or {knowledge.trump or knowledge.upcard[1]}
    suits = sum(1 << encoding.SUIT_NUMBERS[suit] for suit in named)
    odds = np.zeros((len(hands), BIDS, OUTCOME_COUNT), np.float32)
    predict_hands(
        networks.new(), rules, so_far, seat, np.array(hands, np.int64), suits, caution_levels, odds
    )
    return odds[:, encoding.options(bids)].astype(np.float64)
