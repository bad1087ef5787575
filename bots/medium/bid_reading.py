"""What a seat's bids, and the dealer's discard, say about its hand."""

from collections.abc import Collection
from functools import cache
from math import exp

from bots.medium.knowledge import SeatKnowledge
from bots.medium.point_count import LENGTH_POINTS, THRESHOLDS, card_points, gift_points, trumps_in
from euchre.cards import JOKER, NO_TRUMP, Card, suit_of
from euchre.seats import SEATS, left_of, team_of

# Players misjudge a hand by about this many points, and now and then bid on a whim.
_MISJUDGMENT = 2.0
_WHIM = 0.01
# First seat calls next on this many points fewer.
_LEAN_TO_NEXT = 3
# A dealer empties a suit if they can, so less often has all three, or a lone low card.
_ODDS_OF_THREE_SIDE_SUITS = 0.7
_ODDS_OF_A_LONE_LOW_CARD = 0.5


class BidReading:
    def __init__(self, knowledge: SeatKnowledge, seat: int) -> None:
        self.knowledge, view = knowledge, knowledge.view
        self.played = [card for plays in knowledge.tricks for by, card in plays if by == seat]
        self.has_buried = knowledge.picked_up and seat == knowledge.dealer
        self._counts: list[_Count] = []
        if knowledge.upcard == JOKER:
            return
        first = (seat - left_of(knowledge.dealer)) % len(SEATS)
        for turn in range(first, knowledge.passes + 1, len(SEATS)):
            suit = knowledge.upcard[1] if turn < len(SEATS) else view.trump
            if suit and suit != NO_TRUMP:
                self._counts.append(_Count(knowledge, seat, turn, suit, self.played))

    def odds(self, cards: Collection[Card]) -> float:
        """How well the seat's bids fit its still holding these cards."""
        odds = self._odds_of_discard(cards) if self.has_buried else 1.0
        for count in self._counts:
            odds *= count.odds(cards)
        return odds

    def _odds_of_discard(self, cards: Collection[Card]) -> float:
        trump, hand = self.knowledge.trump, [*self.played, *cards]
        suits = [suit for card in hand if (suit := suit_of(card, trump)) != trump]
        odds = _ODDS_OF_THREE_SIDE_SUITS if len(set(suits)) == 3 else 1.0
        for suit in suits:
            if suits.count(suit) == 1 and f"A{suit}" not in hand:
                odds *= _ODDS_OF_A_LONE_LOW_CARD
        return odds


class _Count:
    """The least and the most points in a suit that one pass or call showed."""

    def __init__(
        self, knowledge: SeatKnowledge, seat: int, turn: int, suit: str, played: list[Card]
    ) -> None:
        view, passed = knowledge.view, turn < knowledge.passes
        self.points, self.trumps = _values(view.rules.cards, suit)
        shown, gift = played, 0
        if turn < len(SEATS) and team_of(seat) != team_of(knowledge.dealer):
            gift = gift_points(knowledge.upcard)
        elif turn < len(SEATS) and seat == knowledge.dealer and passed:
            shown = [*played, knowledge.upcard]
        self.shown_points = sum(self.points[card] for card in shown)
        self.shown_trumps = len(self.trumps.intersection(shown))

        self.least: int | None
        self.most: int | None
        to_call, to_go_alone = (points + gift for points in THRESHOLDS[turn])
        if turn == len(SEATS) and suit == knowledge.next_suit:
            to_call -= _LEAN_TO_NEXT
        if passed:
            self.least, self.most = None, to_call
        elif view.alone:
            self.least, self.most = to_go_alone, None
        else:
            is_stuck = view.rules.stick_the_dealer and turn == len(THRESHOLDS) - 1
            wants_four = knowledge.points_needed(team_of(seat)) > 2
            self.least = None if is_stuck else to_call
            self.most = to_go_alone if wants_four else None

    def odds(self, cards: Collection[Card]) -> float:
        length = min(self.shown_trumps + len(self.trumps.intersection(cards)), 5)
        points = self.shown_points + sum(map(self.points.__getitem__, cards))
        return _odds_between(self.least, self.most, points + LENGTH_POINTS[length])


@cache
def _values(pack: tuple[Card, ...], suit: str) -> tuple[dict[Card, int], frozenset[Card]]:
    """Each card's points if this suit is trump, and the trumps."""
    return {card: card_points(card, suit) for card in pack}, frozenset(trumps_in(pack, suit))


@cache
def _odds_between(least: int | None, most: int | None, points: int) -> float:
    def seems_over(threshold: int) -> float:
        return _WHIM + (1 - 2 * _WHIM) / (1 + exp((threshold + 0.5 - points) / _MISJUDGMENT))

    odds = 1.0 if least is None else seems_over(least)
    return odds if most is None else odds * (1 - seems_over(most))
