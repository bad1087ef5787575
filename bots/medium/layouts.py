"""Guesses at the hidden cards, each about as often as the bids and the play make it likely."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from bots.medium.bid_reading import BidReading
from bots.medium.knowledge import SeatKnowledge
from bots.medium.reading import Tell, tells
from euchre.cards import Card
from euchre.seats import SEATS

# How many trades are offered before the first guess, and between guesses.
_FIRST_TRADES = 80
_TRADES = 16
_MOST_DEALS = 20

Holding = frozenset[Card]


def guess(knowledge: SeatKnowledge, rng: Random) -> Iterator[list[Holding]]:
    """Hands for the four seats, without end. There are none if no deal is found to fit the voids.

    From any deal that fits, two hidden cards trade places again and again. A trade that makes the
    deal less likely is kept only in proportion, which is the Metropolis method.
    """
    view, told = knowledge.view, tells(knowledge)
    hidden = sorted(knowledge.outstanding - {knowledge.upcard})
    others = [
        _Player(knowledge, seat, told[seat])
        for seat in SEATS
        if seat != knowledge.seat and seat not in view.sitting_out
    ]
    if not any(_deal(others, hidden, rng) for _ in range(_MOST_DEALS)):
        return
    holders: dict[Card, _Player | None] = dict.fromkeys(hidden)
    holders.update((card, player) for player in others for card in player.cards)
    hands = [frozenset(view.hand if seat == knowledge.seat else ()) for seat in SEATS]
    pairs, trades = list(combinations(hidden, 2)), _FIRST_TRADES
    while True:
        for first, second in rng.choices(pairs, k=trades):
            one, other = holders[first], holders[second]
            if one is other:
                continue
            change = one.weigh(first, second) if one else 1.0
            if change and other:
                change *= other.weigh(second, first)
            if change > rng.random():
                holders[first], holders[second] = other, one
                for player in filter(None, (one, other)):
                    player.cards ^= {first, second}
        for player in others:
            hands[player.seat] = player.cards
        yield hands.copy()
        trades = _TRADES


class _Player:
    """Another seat, and the cards that the present guess gives it."""

    def __init__(self, knowledge: SeatKnowledge, seat: int, told: list[Tell]) -> None:
        self.seat, voids = seat, knowledge.voids[seat]
        self.possible = {c for c in knowledge.outstanding if knowledge.suit(c) not in voids}
        has_upcard = seat == knowledge.dealer and knowledge.upcard in self.possible
        self.cards = self.known = frozenset([knowledge.upcard] if has_upcard else [])
        self.missing = knowledge.view.counts[seat] - len(self.known)
        self._bids, self._told = BidReading(knowledge, seat), told
        self._seen: dict[Holding, float] = {}

    def weigh(self, given: Card, taken: Card) -> float:
        """How many times as likely this hand would be after the trade."""
        if taken not in self.possible:
            return 0.0
        return self._odds(self.cards ^ {given, taken}) / self._odds(self.cards)

    def _odds(self, cards: Holding) -> float:
        if (odds := self._seen.get(cards)) is None:
            odds = self._bids.odds(cards)
            for passed_over, times in self._told:
                if not passed_over.isdisjoint(cards):
                    odds *= times
            self._seen[cards] = odds
        return odds


def _deal(players: list[_Player], hidden: list[Card], rng: Random) -> bool:
    """Fill the hands, from the one that has the fewest cards to choose from. It may fail."""
    for player in sorted(players, key=lambda player: len(player.possible)):
        free = [card for card in hidden if card in player.possible]
        if len(free) < player.missing:
            return False
        player.cards = player.known.union(rng.sample(free, player.missing))
        hidden = [card for card in hidden if card not in player.cards]
    return True
