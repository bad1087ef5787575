"""Checks the usual card in the last tricks, by playing out some guesses at the hidden cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from math import sqrt
from random import Random

from bots.medium import layouts
from bots.medium.knowledge import SeatKnowledge
from bots.medium.solving import Solver
from euchre.cards import Card

_FEWEST_LAYOUTS = 10
_MOST_LAYOUTS = 100
# A card is dropped once this many standard errors would not take it this far past its price.
_DOUBT = 1.5
_SLACK = 0.1
# The points that a layout that has not come up yet might swing.
_SURPRISE = 3


@dataclass
class _Trial:
    """How a card has done against the usual one so far."""

    price: float
    layouts: int = 0
    gains: int = 0
    squares: int = _SURPRISE**2

    def add(self, gain: int) -> None:
        self.layouts += 1
        self.gains += gain
        self.squares += gain * gain

    @property
    def profit(self) -> float:
        return self.gains / self.layouts - self.price

    @property
    def is_hopeful(self) -> bool:
        error = sqrt(self.squares - self.gains**2 / self.layouts) / self.layouts
        return self.profit + _DOUBT * error > _SLACK


def improve(knowledge: SeatKnowledge, usual: Card, prices: Mapping[Card, float]) -> Card:
    """The usual card, unless one of the others gains more points than its price."""
    trials = {card: _Trial(prices[card]) for card in _distinct(knowledge, usual, list(prices))}
    if not trials or (solver := Solver(knowledge)).least == solver.most:
        return usual
    # The seed comes from the view, so the same view gives the same card.
    guesses = layouts.guess(knowledge, Random("".join(knowledge.view.hand)))
    for count, hands in enumerate(islice(guesses, _MOST_LAYOUTS), 1):
        base = solver.points(hands, usual)
        for card, trial in trials.items():
            trial.add(solver.points(hands, card) - base)
        if count >= _FEWEST_LAYOUTS:
            trials = {card: trial for card, trial in trials.items() if trial.is_hopeful}
            if not trials:
                break
    profits = {card: trial.profit for card, trial in trials.items() if trial.layouts}
    best = max(profits, key=profits.__getitem__, default=usual)
    return best if profits.get(best, 0) > 0 else usual


def _distinct(knowledge: SeatKnowledge, usual: Card, cards: list[Card]) -> list[Card]:
    """The lowest of each run of equal cards, but for the run of the usual one."""

    def run(card: Card) -> tuple[str, int, bool]:
        return knowledge.suit(card), knowledge.cards_above(card), knowledge.takes_lead(card)

    runs = {run(card): card for card in sorted(cards, key=knowledge.power, reverse=True)}
    runs.pop(run(usual), None)
    return list(runs.values())
