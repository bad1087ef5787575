"""What a player who pays attention can work out from one seat's view."""

from functools import cached_property
from itertools import takewhile

from euchre import View
from euchre.cards import JOKER, Card, left_bower, power, suit_of
from euchre.hand import Plays, winning_play
from euchre.seats import SEATS, left_of, partner_of, team_of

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

    @cached_property
    def _out_by_suit(self) -> dict[str | None, list[Card]]:
        by_suit: dict[str | None, list[Card]] = {}
        trump, out = self.trump, self.outstanding
        for card in self.view.rules.cards:
            if card in out:
                by_suit.setdefault(suit_of(card, trump), []).append(card)
        return by_suit

    def out_in(self, suit: str | None) -> list[Card]:
        """The outstanding cards of a suit."""
        return self._out_by_suit.get(suit, [])

    def cards_above(self, card: Card) -> int:
        """How many higher cards of its suit are still out."""
        trump = self.trump
        rank = power(card, trump)
        return len([c for c in self.out_in(suit_of(card, trump)) if power(c, trump) > rank])

    def is_boss(self, card: Card) -> bool:
        return self.cards_above(card) == 0

    def may_hold(self, seat: int, suit: str | None) -> bool:
        return suit not in self.voids[seat] and suit in self._out_by_suit

    @cached_property
    def trumps(self) -> list[Card]:
        """This seat's, from the lowest."""
        return sorted(filter(self.is_trump, self.view.hand), key=self.power)

    @cached_property
    def side_cards(self) -> list[Card]:
        return [card for card in self.view.hand if card not in self.trumps]

    @property
    def aces(self) -> list[Card]:
        """Those of the side suits."""
        return [card for card in self.side_cards if card[0] == "A"]

    def length(self, card: Card) -> int:
        """How many cards of its suit this seat holds."""
        suit = self.suit(card)
        return sum(self.suit(held) == suit for held in self.view.hand)

    @property
    def is_first_seat(self) -> bool:
        return self.seat == left_of(self.dealer)

    @property
    def next_suit(self) -> str | None:
        """The other suit of the turned card's color."""
        bower = left_bower(self.upcard[1])
        return bower[1] if bower else None

    @property
    def is_making(self) -> bool:
        """Whether this seat's team named trump."""
        return self.view.maker is not None and team_of(self.view.maker) == self.team

    @property
    def won(self) -> int:
        return self.view.tricks_won[self.team]

    @property
    def lost(self) -> int:
        return self.view.tricks_won[1 - self.team]

    @property
    def is_marching(self) -> bool:
        """Whether the makers are playing for all five tricks: they have three, or are alone."""
        return self.is_making and not self.lost and (self.view.alone or self.won >= 3)

    @property
    def must_stop_a_loner(self) -> bool:
        return self.view.alone and not self.is_making and not self.won

    @property
    def has_trump_stopper(self) -> bool:
        """Whether a trump has a smaller one to spare for each that is out above it."""
        return any(self.cards_above(card) <= guards for guards, card in enumerate(self.trumps))

    @property
    def trumps_were_led(self) -> bool:
        return any(self.is_trump(plays[0][1]) for plays in self.tricks)

    @property
    def opponents_may_trump(self) -> bool:
        return any(self.may_hold(seat, self.trump) for seat in self.opponents)

    @property
    def led(self) -> str | None:
        """The suit of the trick in play."""
        return self.suit(self.view.trick[0][1]) if self.view.trick else None

    @property
    def opponents_to_play(self) -> list[int]:
        played = {seat for seat, _ in self.view.trick}
        return [seat for seat in self.opponents if seat not in played]

    @property
    def partner_is_winning(self) -> bool:
        trick = self.view.trick
        return bool(trick) and winning_play(trick, self.trump)[0] == partner_of(self.seat)

    @property
    def winning_card(self) -> Card:
        """The best card in the trick so far."""
        return winning_play(self.view.trick, self.trump)[1]

    def takes_lead(self, card: Card) -> bool:
        """Whether this card would beat those in the trick so far."""
        return winning_play((*self.view.trick, (self.seat, card)), self.trump)[0] == self.seat
