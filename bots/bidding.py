"""Values every legal bid with the learned model."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bots import brain, encoding
from bots.evaluation import Evaluation
from bots.kernel.auction import BIDS
from bots.kernel.bid_net import ENDS, foresee_hands
from bots.kernel.counting import Floats
from bots.reading import Reading
from euchre import Move

_KITTIES = 60
# The model has no sampling noise, but it can be wrong. This allows it a margin, in points.
_MODEL_ERROR = 0.05


def evaluate(reading: Reading, moods: int, worth: Floats, rng: Random) -> Evaluation:
    view = reading.view
    bids = [move for move in view.legal if move.kind != "swap"]
    held = encoding.card_set(view.hand)
    odds = dict(zip(bids, _foresee(reading, bids, [held], moods)[0], strict=True))
    if swaps := [move for move in view.legal if move.kind == "swap"]:
        unseen = sorted(reading.outstanding)
        kitties = [encoding.card_set(rng.sample(unseen, 3)) for _ in range(_KITTIES)]
        for swap in swaps:
            kept = held ^ encoding.card_set(swap.cards)
            then = _foresee(reading, bids, [kept | kitty for kitty in kitties], moods)
            odds[swap] = then[range(_KITTIES), (then @ worth).argmax(axis=1)].mean(axis=0)
    table = np.array([odds[move] for move in view.legal])
    return Evaluation(view.legal, table, table @ worth, _MODEL_ERROR * (1 - np.eye(len(table))))


def _foresee(reading: Reading, bids: Sequence[Move], hands: list[int], moods: int) -> Floats:
    """The odds of each outcome, by hand and then by bid."""
    house, so_far, seat, _ = encoding.facts(reading)
    named = {bid.suit for bid in bids if bid.suit} or {reading.trump or reading.upcard[1]}
    suits = sum(1 << encoding.SUIT_NUMBERS[suit] for suit in named)
    odds = np.zeros((len(hands), BIDS, ENDS), np.float32)
    foresee_hands(brain.new(), house, so_far, seat, np.array(hands, np.int64), suits, moods, odds)
    return odds[:, encoding.options(bids)].astype(np.float64)
