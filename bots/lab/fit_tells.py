"""Measures Medium's tells. `python -m bots.lab.fit_tells` writes `bots/medium/tells.json`.

At positions from seeded hands, Hard guesses the hidden cards. Each guess is set against the same
with two cards traded, and a logistic regression finds the odds that best tell the two apart.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import log
from random import Random

import numpy as np

import bots
from bots import medium
from bots.hard import encoding, networks, player_models
from bots.kernel import sampler
from bots.kernel.counting import Floats
from bots.medium import reading
from bots.medium.bid_reading import BidReading
from bots.medium.knowledge import SeatKnowledge
from euchre import Deal, Match
from euchre.cards import Card
from euchre.seats import SEATS

HANDS = 9000
_SHARE_OF_POSITIONS = 0.22
_DRAWS, _KEPT, _GUESSES, _TRADES = 240, 40, 3, 14
_STEPS, _STEP_SIZE, _SHRINKAGE = 250, 0.35, 2
# A tell is kept only if the log of its odds is this large, and this many standard errors.
_LEAST_EFFECT, _LEAST_CERTAINTY = 0.4, 6

# How much likelier the bids make a guess than its trade, as a log, and the tells that differ.
_Contrast = tuple[float, Counter[tuple[str, str]]]


def fit(hands: int = HANDS, seed: int = 1) -> dict[str, dict[str, float]]:
    bots.warm_up()
    rng = Random(seed)
    contrasts = [each for seen in _positions(hands, rng) for each in _contrasts(seen, rng)]
    names = sorted({name for _, counts in contrasts for name in counts})
    table: dict[str, dict[str, float]] = defaultdict(dict)
    for (play, kind), effect in zip(names, _regress(contrasts, names), strict=True):
        if effect:
            table[play][kind] = float(f"{np.exp(effect):.2g}")
    return dict(table)


def _positions(hands: int, rng: Random) -> Iterator[SeatKnowledge]:
    """The hands are played by rule of thumb, so they don't depend on the tells."""
    for number in range(hands):
        match = Match().deal(Deal.random(Match().rules, number % len(SEATS), rng))
        while match.turn is not None:
            knowledge = SeatKnowledge(view := match.view(match.turn))
            if view.tricks and len(view.legal) > 1 and rng.random() < _SHARE_OF_POSITIONS:
                yield knowledge
            match = match.apply(medium.prefer(knowledge, view.legal))


def _guesses(knowledge: SeatKnowledge, rng: Random) -> Iterator[list[set[Card]]]:
    models = player_models.infer(knowledge.view)
    deals, weights = np.empty((_DRAWS, sampler.PLACES), np.int64), np.empty(_DRAWS)
    count = sampler.draw_deals(
        networks.new(),
        encoding.facts(knowledge),
        models.bid_profiles,
        models.styles,
        *encoding.card_constraints(knowledge, first=()),
        encoding.plays(knowledge),
        rng.getrandbits(60),
        _KEPT,
        deals,
        weights,
    )
    bits = {card: encoding.card_set([card]) for card in knowledge.outstanding}
    for row in rng.choices(range(count), weights[:count].tolist(), k=_GUESSES) if count else ():
        yield [{card for card in bits if bits[card] & int(deals[row, seat])} for seat in SEATS]


def _contrasts(knowledge: SeatKnowledge, rng: Random) -> Iterator[_Contrast]:
    others = set(SEATS) - {knowledge.seat, *knowledge.view.sitting_out}
    bids = {seat: BidReading(knowledge, seat) for seat in others}
    clues = list(reading.clues(knowledge))
    hidden = sorted(knowledge.outstanding - {knowledge.upcard})

    def tells(seat: int, hand: set[Card]) -> list[tuple[str, str]]:
        own = [(play, kinds) for by, play, kinds in clues if by == seat]
        return [(play, kind) for play, kinds in own for kind in kinds if kinds[kind] & hand]

    for hands in _guesses(knowledge, rng):
        for _ in range(_TRADES):
            pair = set(rng.sample(hidden, 2))
            traded = {s: hands[s] ^ pair for s in sorted(others) if len(hands[s] & pair) == 1}
            if any(knowledge.suit(c) in knowledge.voids[s] for s in traded for c in traded[s]):
                continue
            by_bids, counts = 0.0, Counter[tuple[str, str]]()
            for seat, hand in traded.items():
                by_bids += log(bids[seat].odds(hands[seat]) / bids[seat].odds(hand))
                counts.update(tells(seat, hands[seat]))
                counts.subtract(tells(seat, hand))
            if any(counts.values()):
                yield by_bids, counts


def _regress(contrasts: list[_Contrast], names: list[tuple[str, str]]) -> Floats:
    """The log of each tell's odds. The weak ones are set to 0, and the rest fitted again."""
    column, size = {name: number for number, name in enumerate(names)}, len(names)
    cells = [
        (row, column[name], count)
        for row, (_, counts) in enumerate(contrasts)
        for name, count in sorted(counts.items())
        if count
    ]
    rows, columns, values = np.array(cells).T
    by_bids = np.array([by_bids for by_bids, _ in contrasts])
    effects, kept = np.zeros(size), np.ones(size, bool)
    for step in range(2 * _STEPS):
        margins = by_bids + np.bincount(rows, values * effects[columns], len(contrasts))
        wrong = (1 / (1 + np.exp(margins)))[rows]
        slope = np.bincount(columns, values * wrong, size) - _SHRINKAGE * effects
        bend = np.bincount(columns, values**2 * wrong * (1 - wrong), size) + _SHRINKAGE
        if step == _STEPS:
            kept = abs(effects) > np.maximum(_LEAST_EFFECT, _LEAST_CERTAINTY / np.sqrt(bend))
        effects = (effects + _STEP_SIZE * slope / bend) * kept
    return effects


if __name__ == "__main__":
    lines = [f"  {json.dumps(play)}: {json.dumps(odds)}" for play, odds in fit().items()]
    reading.FITTED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
