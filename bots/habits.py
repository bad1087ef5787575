"""What a seat has learned of the other players, from the hands of this match that are scored."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bots import brain, encoding
from bots.kernel import sampler
from bots.kernel.counting import BLUR, Floats
from bots.kernel.styles import LEARNED, STYLES
from bots.reading import Reading
from bots.strength import PUBLISHED, THRESHOLDS
from euchre import Hand, View
from euchre.seats import SEATS

# The bidders that a player might be, each with how likely it is of a stranger.
_BIDDERS = [
    *(
        (encoding.temper(THRESHOLDS, shift, blur=2.2), share)
        for shift, share in {-9: 2, -6: 5, -3: 14, 0: 40, 3: 14, 6: 5, 9: 2}.items()
    ),
    (encoding.temper(THRESHOLDS, blur=0.6), 9),
    (encoding.temper(PUBLISHED, blur=0.6), 9),
]
_TEMPERS = np.array([temper for temper, _ in _BIDDERS])
_USUAL = encoding.temper(THRESHOLDS)
_PRIOR = np.log([55, 25, 17, 3, *(share for _, share in _BIDDERS)])
_HANDS_REMEMBERED = 40


class Habits(NamedTuple):
    tempers: Floats
    styles: int
    moods: int


def caution(temper: Floats) -> float:
    """How many more points than Medium this bidder wants for a call."""
    # The last seat is left out, since it is mostly stuck.
    return float((temper - _USUAL)[: BLUR - 2 : 2].mean())


def mood(caution: float) -> int:
    return min(max(round(caution / 2.5), -2), 2) + 2


@lru_cache(maxsize=4096)
def _evidence(hand: Hand, score: tuple[int, int]) -> Floats:
    """For each seat, the log of this hand's chance under each style and each temper."""
    reading = Reading(replace(View.of(hand, hand.deal.dealer, score, ()), hand=()))
    deal = encoding.known_cards(reading)
    deal[:4] |= [encoding.card_set(held) for held in hand.held]
    chances = np.ones((len(SEATS), len(_PRIOR)))
    facts, plays = encoding.facts(reading), encoding.plays(reading)
    sampler.study(brain.new(), facts, _TEMPERS, deal, plays, chances)
    return np.log(chances)


def learn(view: View) -> Habits:
    assert view.seat is not None
    return _learn(view.seat, view.scored[-_HANDS_REMEMBERED:], view.score)


@lru_cache(maxsize=1024)
def _learn(seat: int, hands: tuple[Hand, ...], score: tuple[int, int]) -> Habits:
    belief = np.tile(_PRIOR, (len(SEATS), 1))
    for hand in reversed(hands):
        score = score[0] - hand.points[0], score[1] - hand.points[1]
        belief += _evidence(hand, score)
    styles, bidders = belief[:, :STYLES].argmax(axis=1), belief[:, STYLES:]
    styles[seat] = LEARNED
    shares = np.exp(bidders - bidders.max(axis=1, keepdims=True))
    tempers = shares @ _TEMPERS / shares.sum(axis=1, keepdims=True)
    moods = (mood(caution(temper)) for temper in tempers)
    return Habits(tempers, encoding.by_seat(styles), encoding.by_seat(moods))
