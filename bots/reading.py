"""What a player who pays attention can work out from one seat's view."""

from functools import cached_property

from euchre import View
from euchre.cards import Card, power, suit_of
from euchre.hand import Plays, winning_play
from euchre.seats import SEATS, partner_of, team_of


class Reading:
    def __init__(self, view: View) -> None:
        assert view.seat is not None and view.dealer is not None and view.upcard is not None
        self.view = view
        self.seat = view.seat
        self.dealer = view.dealer
        self.upcard = view.upcard
        self.trump = view.trump
        self.team = team_of(view.seat)
        self.opponents = [
            seat for seat in SEATS if team_of(seat) != self.team and seat not in view.sitting_out
        ]

    def suit(self, card: Card) -> str:
        return suit_of(card, self.trump)

    def power(self, card: Card) -> int:
        return power(card, self.trump)

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) == self.trump

    def points_needed(self, team: int) -> int:
        return self.view.rules.target - self.view.score[team]

    @cached_property
    def passes(self) -> int:
        return sum(move.kind == "pass" for _, move in self.view.moves)

    @cached_property
    def picked_up(self) -> bool:
        """Whether the dealer has taken the turned card."""
        called = self.view.maker is not None
        return called and self.passes < len(SEATS) and self.dealer not in self.view.sitting_out

    @cached_property
    def buried(self) -> Card | None:
        """The card that this seat buried, if it has."""
        discards = (move for _, move in self.view.moves if move.kind == "discard")
        return next((card for move in discards for card in move.cards), None)

    @cached_property
    def tricks(self) -> list[Plays]:
        """Every trick, including an unfinished one."""
        finished = [trick.plays for trick in self.view.tricks]
        return [*finished, self.view.trick] if self.view.trick else finished

    @cached_property
    def outstanding(self) -> frozenset[Card]:
        """The cards that another seat might hold."""
        gone = {*self.view.hand, self.buried, *(card for t in self.tricks for _, card in t)}
        if not self.picked_up:
            gone.add(self.upcard)
        return frozenset(card for card in self.view.rules.cards if card not in gone)

    @cached_property
    def voids(self) -> list[set[str]]:
        """The suits that each seat has failed to follow."""
        voids: list[set[str]] = [set() for _ in SEATS]
        for plays in self.tricks:
            led = self.suit(plays[0][1])
            for seat, card in plays:
                if self.suit(card) != led:
                    voids[seat].add(led)
        return voids

    def cards_above(self, card: Card) -> int:
        """How many higher cards of its suit are still out."""
        suit, rank = self.suit(card), self.power(card)
        return sum(self.suit(c) == suit and self.power(c) > rank for c in self.outstanding)

    def is_boss(self, card: Card) -> bool:
        return self.cards_above(card) == 0

    def may_hold(self, seat: int, suit: str | None) -> bool:
        return suit not in self.voids[seat] and any(self.suit(c) == suit for c in self.outstanding)

    @property
    def opponents_to_play(self) -> list[int]:
        played = {seat for seat, _ in self.view.trick}
        return [seat for seat in self.opponents if seat not in played]

    @property
    def partner_is_winning(self) -> bool:
        trick = self.view.trick
        return bool(trick) and winning_play(trick, self.trump)[0] == partner_of(self.seat)

    def takes_lead(self, card: Card) -> bool:
        """Whether this card would beat those in the trick so far."""
        return winning_play((*self.view.trick, (self.seat, card)), self.trump)[0] == self.seat
