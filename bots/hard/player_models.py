"""What a seat has learned of the other players, from the hands of this match that are scored."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bots.hard import encoding, networks
from bots.kernel import sampler
from bots.kernel.counting import NOISE, Floats
from bots.kernel.styles import LEARNED, STYLES
from bots.medium.knowledge import SeatKnowledge
from bots.medium.point_count import PUBLISHED, THRESHOLDS
from euchre import Hand, View
from euchre.cards import Card
from euchre.seats import SEATS

# The bidders that a player might be, each with its prior weight.
_BIDDERS = [
    *(
        (encoding.bid_profile(THRESHOLDS, shift, noise=2.2), share)
        for shift, share in {-9: 2, -6: 5, -3: 14, 0: 40, 3: 14, 6: 5, 9: 2}.items()
    ),
    (encoding.bid_profile(THRESHOLDS, noise=0.6), 9),
    (encoding.bid_profile(PUBLISHED, noise=0.6), 9),
]
_BID_PROFILES = np.array([bid_profile for bid_profile, _ in _BIDDERS])
_USUAL = encoding.bid_profile(THRESHOLDS)
_PRIOR = np.log([50, 5, 14, 3, 28, *(share for _, share in _BIDDERS)])
_HANDS_REMEMBERED = 40


class PlayerModels(NamedTuple):
    bid_profiles: Floats
    """A row for each seat: the thresholds at which it seems to bid."""
    styles: int
    """The style of play that fits each seat best, in 4 bits for each."""
    caution_levels: int
    """From 0 (wild) to 4 (timid), in 4 bits for each seat."""


def caution(bid_profile: Floats) -> float:
    """How many more points than Medium this bidder wants for a call."""
    # The last seat is left out, since it is mostly stuck.
    return float((bid_profile - _USUAL)[: NOISE - 2 : 2].mean())


def caution_level(caution: float) -> int:
    return min(max(round(caution / 2.5), -2), 2) + 2


@dataclass(frozen=True, slots=True)
class _History:
    """Scored hands as a cache key. Hashing every move would take longer than a bid does."""

    hands: tuple[Hand, ...] = field(hash=False)
    score: tuple[int, int]
    last_deal: tuple[tuple[Card, ...], ...]


def _history(hands: tuple[Hand, ...], score: tuple[int, int]) -> _History:
    return _History(hands, score, hands[-1].deal.hands if hands else ())


@lru_cache(maxsize=4096)
def _evidence(history: _History) -> Floats:
    """For each seat, the log of one hand's chance under each style and each bid profile."""
    (hand,), score = history.hands, history.score
    knowledge = SeatKnowledge(replace(View.of(hand, hand.deal.dealer, score, ()), hand=()))
    deal = encoding.known_cards(knowledge)
    deal[:4] |= [encoding.card_set(held) for held in hand.held]
    chances = np.ones((len(SEATS), len(_PRIOR)))
    facts, plays = encoding.facts(knowledge), encoding.plays(knowledge)
    sampler.hand_likelihoods(networks.new(), facts, _BID_PROFILES, deal, plays, chances)
    return np.log(chances)


def infer(view: View) -> PlayerModels:
    assert view.seat is not None
    models = _infer(_history(view.scored[-_HANDS_REMEMBERED:], view.score))
    own = 4 * view.seat
    return models._replace(styles=models.styles & ~(0b1111 << own) | LEARNED << own)


@lru_cache(maxsize=1024)
def _infer(history: _History) -> PlayerModels:
    belief, score = np.tile(_PRIOR, (len(SEATS), 1)), history.score
    for hand in reversed(history.hands):
        points = hand.points
        score = score[0] - points[0], score[1] - points[1]
        belief += _evidence(_history((hand,), score))
    styles, bidders = belief[:, :STYLES].argmax(axis=1), belief[:, STYLES:]
    shares = np.exp(bidders - bidders.max(axis=1, keepdims=True))
    bid_profiles = shares @ _BID_PROFILES / shares.sum(axis=1, keepdims=True)
    caution_levels = (caution_level(caution(bid_profile)) for bid_profile in bid_profiles)
    return PlayerModels(bid_profiles, encoding.by_seat(styles), encoding.by_seat(caution_levels))
