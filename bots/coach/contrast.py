"""Two moves side by side, with what their seat knows of the cards."""

from bots.hard.evaluation import Evaluation
from bots.medium.knowledge import SeatKnowledge
from euchre import Move, View
from euchre.cards import Card
from euchre.seats import partner_of


class Contrast(SeatKnowledge):
    def __init__(self, view: View, evaluation: Evaluation, best: Move, other: Move) -> None:
        super().__init__(view)
        self.evaluation = evaluation
        self.best = best
        self.other = other
        partner = partner_of(self.seat)
        self.partner = None if partner in view.sitting_out else partner

    @property
    def cards(self) -> tuple[Card, Card]:
        """The best move's card, and the other's."""
        return self.best.cards[0], self.other.cards[0]

    def might_hold(self, seat: int, card: Card) -> bool:
        """Only the dealer can have the turned card, and nobody a suit they failed to follow."""
        return (
            card in self.outstanding
            and self.suit(card) not in self.voids[seat]
            and (card != self.upcard or seat == self.dealer)
        )

    def held_against(self, suit: str | None, seats: list[int] | None = None) -> list[Card]:
        """The cards of a suit that these seats, or any opponent, might hold. Highest first."""
        seats = self.opponents if seats is None else seats
        cards = [c for c in self.out_in(suit) if any(self.might_hold(seat, c) for seat in seats)]
        return sorted(cards, key=self.power, reverse=True)

    def threats(self, card: Card, seats: list[int] | None = None) -> list[Card]:
        """Those of its own suit that beat this card."""
        against = self.held_against(self.suit(card), seats)
        return [each for each in against if self.power(each) > self.power(card)]

    def is_sure(self, card: Card, seats: list[int] | None = None) -> bool:
        """Whether they can neither beat this card in its suit, nor trump it."""
        safe_from_trump = self.is_trump(card) or not self.held_against(self.trump, seats)
        return safe_from_trump and not self.threats(card, seats)

    def can_trump(self, seat: int, suit: str | None) -> bool:
        """Whether the seat has shown out of a side suit, and might still hold trump."""
        is_void = suit != self.trump and suit in self.voids[seat]
        return is_void and bool(self.held_against(self.trump, [seat]))

    def beside(self, card: Card) -> list[Card]:
        """This seat's other cards of the suit. Highest first."""
        mates = [c for c in self.view.hand if c != card and self.suit(c) == self.suit(card)]
        return sorted(mates, key=self.power, reverse=True)
