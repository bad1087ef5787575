"""What a player who pays attention can work out from one seat's view."""

from functools import cached_property
from itertools import takewhile

from euchre import View
from euchre.cards import JOKER, Card, power, suit_of
from euchre.hand import Plays, winning_play
from euchre.seats import SEATS, partner_of, team_of

_OUT_OF_REACH = 99


class SeatKnowledge:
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
        """The fewest points with which this hand would win the team the match."""
        rules, ours, theirs = self.view.rules, self.view.score[team], self.view.score[1 - team]
        if rules.hands:
            last = len(self.view.scored) + 1 >= rules.hands
            return max(theirs + 1 - ours, 1) if last else _OUT_OF_REACH
        return max(rules.target, theirs + 2 if rules.win_by_two else 0) - ours

    @cached_property
    def passes(self) -> int:
        """Those before the call. A blind call counts as the dealer's turn in round one."""
        if self.upcard == JOKER:
            return len(SEATS) - 1
        kinds = takewhile(lambda kind: kind != "call", (move.kind for _, move in self.view.moves))
        return sum(kind == "pass" for kind in kinds)

    @cached_property
    def picked_up(self) -> bool:
        """Whether the dealer has taken the turned card."""
        view = self.view
        return view.phase == "discard" or any(move.kind == "discard" for _, move in view.moves)

    def put_away(self, kind: str) -> list[Card]:
        """The cards that this seat gave up by a "discard" or a "swap"."""
        return [card for _, move in self.view.moves if move.kind == kind for card in move.cards]

    @cached_property
    def tricks(self) -> list[Plays]:
        """Every trick, including an unfinished one."""
        finished = [trick.plays for trick in self.view.tricks]
        return [*finished, self.view.trick] if self.view.trick else finished

    @cached_property
    def outstanding(self) -> frozenset[Card]:
        """The cards that another seat might hold."""
        gone = {*self.view.hand, *(card for _, move in self.view.moves for card in move.cards)}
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
