"""Works out the answer for a position. Only workers import this, since the coach needs numba."""

from collections import defaultdict
from dataclasses import replace
from random import Random
from typing import Any

import bots
from bots import coach
from bots.situation import Situation

# One seed for all: the answer is the same on every server, however the position was spelled.
_SEED = 0
_BLIND_DEALS, _SAMPLES_A_BLIND_DEAL = 150, 4


def answer(situation: Situation) -> dict[str, Any]:
    view = situation.view()
    found = _blind_call(situation) if view.phase == "blind" else coach.assess(view, _SEED)
    return {
        "best": str(found.best),
        "reason": found.reason,
        "choices": [
            {
                "move": str(choice.move),
                "points": choice.points,
                "odds": {str(points): chance for points, chance in choice.odds.items()},
            }
            for choice in found.choices
        ],
    }


def _blind_call(situation: Situation) -> coach.Assessment:
    """The dealer has seen no card, so every suit has the same odds: those of a random hand."""
    rng, unseen = Random(_SEED), replace(situation, hand=())
    calls = unseen.view().legal
    odds: dict[int, float] = defaultdict(float)
    for deal in range(_BLIND_DEALS):
        view = unseen.match(rng).apply(calls[0]).view(unseen.seat)
        # Picking the best discard of so few samples would flatter the call.
        discard = bots.choose("medium", view)
        choices = coach.assess(view, deal, _SAMPLES_A_BLIND_DEAL).choices
        for points, chance in next(each for each in choices if each.move == discard).odds.items():
            odds[points] += chance / _BLIND_DEALS
    mean = sum(points * chance for points, chance in odds.items())
    reason = "Any suit is as good, since you must name trump before you see your cards."
    return coach.Assessment(calls[0], reason, [coach.Choice(call, mean, odds) for call in calls])
