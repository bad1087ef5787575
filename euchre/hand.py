"""One deal, from the first bid to its points."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Literal, Self

from euchre.cards import JOKER, NO_TRUMP, Card, card_name, is_low, power, suit_name, suit_of
from euchre.deal import HAND_SIZE, Deal
from euchre.moves import CALLS, DEFEND, PASS, IllegalMove, Move
from euchre.rules import Rules
from euchre.seats import left_of, partner_of, team_of

Phase = Literal["round_one", "round_two", "blind", "discard", "defend", "play"]
Result = Literal["made", "march", "euchred", "thrown_in"]
Plays = tuple[tuple[int, Card], ...]

_EVERY_CALL = [Move("call", suit, alone) for suit in CALLS for alone in (False, True)]
_EXPECTED: dict[Phase, tuple[tuple[str, ...], str]] = {
    "round_one": (("pass", "call", "swap"), "It is time to bid: order the card up, or pass."),
    "round_two": (("pass", "call"), "It is time to bid: name trump, or pass."),
    "blind": (("call",), "The Benny is turned up, so the dealer must name trump blind."),
    "discard": (("discard",), "The dealer must discard a card first."),
    "defend": (("pass", "defend"), "Defend alone, or pass."),
    "play": (("play",), "The bidding is over. Play a card."),
}


@dataclass(frozen=True, slots=True)
class Trick:
    plays: Plays
    winner: int


def winning_play(plays: Plays, trump: str | None) -> tuple[int, Card]:
    """The seat and card that lead a trick so far."""
    counts = (suit_of(plays[0][1], trump), trump)
    return max(
        (play for play in plays if suit_of(play[1], trump) in counts),
        key=lambda play: power(play[1], trump),
    )


@dataclass(frozen=True, slots=True)
class Hand:
    """Knows every card. Anything that acts for a seat is given a `View` instead."""

    rules: Rules
    # Cards stay out of the repr, so that a log line or a traceback cannot show them.
    deal: Deal = field(repr=False)
    held: tuple[tuple[Card, ...], ...] = field(repr=False)
    phase: Phase | None
    turn: int | None
    moves: tuple[tuple[int, Move], ...] = field(default=(), repr=False)
    trump: str | None = None
    maker: int | None = None
    alone: bool = False
    lone_defender: int | None = None
    sitting_out: frozenset[int] = frozenset()
    trick: Plays = ()
    tricks: tuple[Trick, ...] = ()

    @classmethod
    def begin(cls, rules: Rules, deal: Deal) -> Self:
        deal.check_deck(rules)
        if deal.upcard == JOKER:
            return cls(rules, deal, deal.hands, "blind", deal.dealer)
        return cls(rules, deal, deal.hands, "round_one", left_of(deal.dealer))

    def shown_to(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat may look at, which are none for a dealer who calls blind."""
        return () if self.phase == "blind" and seat == self.deal.dealer else self.held[seat]

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def stuck(self) -> bool:
        """Whether the seat on turn is a dealer who may not pass."""
        last_to_bid = self.phase == "round_two" and self.turn == self.deal.dealer
        return last_to_bid and self.rules.stick_the_dealer

    @property
    def tricks_won(self) -> tuple[int, int]:
        second = sum(team_of(trick.winner) for trick in self.tricks)
        return len(self.tricks) - second, second

    @property
    def result(self) -> Result | None:
        if not self.over:
            return None
        if self.maker is None:
            return "thrown_in"
        taken = self.tricks_won[team_of(self.maker)]
        return "march" if taken == HAND_SIZE else "made" if taken >= 3 else "euchred"

    @property
    def points(self) -> tuple[int, int]:
        """Each team's points, which are nothing until the hand is over."""
        if self.maker is None or not self.over:
            return 0, 0
        team = team_of(self.maker)
        if self.result == "euchred":
            team, points = 1 - team, 2 if self.lone_defender is None else 4
        elif self.result == "march":
            points = 4 if self.alone else 2
        else:
            points = 1
        return (0, points) if team else (points, 0)

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self._candidates() if self.why_not(move) is None)

    def _candidates(self) -> Iterator[Move]:
        if self.turn is None:
            return
        if self.phase == "discard" or self.phase == "play":
            yield from (Move.parse(f"{self.phase} {card}") for card in self.held[self.turn])
        elif self.phase == "defend":
            yield from (PASS, DEFEND)
        else:
            yield PASS
            yield from _EVERY_CALL
            if self.rules.farmers_hand:
                low = sorted(filter(is_low, self.held[self.turn]))
                yield from (Move("swap", cards=cards) for cards in combinations(low, 3))

    def why_not(self, move: Move) -> str | None:
        """Why the seat on turn may not make this move, or None if it may."""
        if self.turn is None or self.phase is None:
            return "This hand is over."
        kinds, reminder = _EXPECTED[self.phase]
        if move.kind not in kinds:
            return reminder
        for card in move.cards:
            if card not in self.held[self.turn]:
                return f"You don't hold the {card_name(card)}."
        if move.kind == "pass" and self.stuck:
            return "Stick the dealer: you may not pass, so name a suit."
        if move.kind == "call":
            return self._why_not_call(self.turn, move)
        if move.kind == "swap":
            return self._why_not_swap(move)
        if move.kind == "play":
            return self._why_not_play(self.held[self.turn], move.cards[0])
        return None

    def _why_not_call(self, seat: int, move: Move) -> str | None:
        turned = self.deal.upcard[1]
        if move.suit == NO_TRUMP and not self.rules.no_trump:
            return "No trump can't be called at this table."
        if self.phase == "blind":
            return "A blind call can't be made alone." if move.alone else None
        if self.phase == "round_one" and move.suit != turned:
            return f"In the first round you can only call {suit_name(turned)}, the turned suit."
        if self.phase == "round_two" and move.suit == turned:
            return f"{suit_name(turned).capitalize()} was turned down. Name another suit."
        assists = self.phase == "round_one" and seat == partner_of(self.deal.dealer)
        if self.rules.canadian_loner and assists and not move.alone:
            return "Canadian loner: the dealer's partner can order up only by going alone."
        printed = {card[1] for card in self.held[seat]} | {NO_TRUMP}
        if self.rules.must_hold_trump and move.suit not in printed and not self.stuck:
            return f"You must hold one of the {suit_name(str(move.suit))} to call it."
        return None

    def _why_not_swap(self, move: Move) -> str | None:
        if not self.rules.farmers_hand:
            return "Farmer's hand isn't played at this table."
        if any(earlier.kind == "swap" for _, earlier in self.moves):
            return "The kitty has already been swapped this hand."
        return None if all(map(is_low, move.cards)) else "Only tens and lower can be swapped."

    def _why_not_play(self, held: tuple[Card, ...], card: Card) -> str | None:
        if not self.trick:
            return None
        lead = self.trick[0][1]
        led = suit_of(lead, self.trump)
        followers = [other for other in held if suit_of(other, self.trump) == led]
        if not followers or card in followers:
            return None
        reason = f"You must follow {suit_name(led)}."
        for involved in (lead, card, *followers):
            suit = suit_of(involved, self.trump)
            if suit != involved[1] and led in (suit, involved[1]):
                return f"{reason} The {card_name(involved)} is a {suit_name(suit)[:-1]} this hand."
        return reason

    def apply(self, move: Move | str) -> Self:
        # A Move goes through its text too, so one built with the wrong parts is unreadable.
        move = Move.parse(str(move) if isinstance(move, Move) else move)
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        assert self.turn is not None
        seat = self.turn
        hand = replace(self, moves=(*self.moves, (seat, move)))
        match move.kind:
            case "pass":
                return hand._after_pass(seat)
            case "call":
                return hand._after_call(seat, move)
            case "swap":
                return hand._exchange(seat, give=move.cards, take=self.deal.kitty[:3])
            case "discard":
                return hand._exchange(seat, give=move.cards)._after_trumps()
            case "defend":
                out = self.sitting_out | {partner_of(seat)}
                return replace(hand, lone_defender=seat, sitting_out=out)._begin_play()
            case "play":
                return hand._exchange(seat, give=move.cards)._after_play(seat, move.cards[0])

    def _after_pass(self, seat: int) -> Self:
        if self.phase == "defend":
            last = left_of(seat) == self.maker
            return self._begin_play() if last else replace(self, turn=partner_of(seat))
        if seat != self.deal.dealer:
            return replace(self, turn=left_of(seat))
        if self.phase == "round_one":
            return replace(self, phase="round_two", turn=left_of(seat))
        return replace(self, phase=None, turn=None)

    def _after_call(self, seat: int, move: Move) -> Self:
        out = frozenset({partner_of(seat)} if move.alone else ())
        hand = replace(self, trump=move.suit, maker=seat, alone=move.alone, sitting_out=out)
        dealer = self.deal.dealer
        if self.phase == "round_two" or dealer in out:
            return hand._after_trumps()
        hand = hand._exchange(dealer, take=(self.deal.upcard,))
        return replace(hand, phase="discard", turn=dealer)

    def _after_trumps(self) -> Self:
        assert self.maker is not None
        if self.alone and self.rules.defend_alone:
            return replace(self, phase="defend", turn=left_of(self.maker))
        return self._begin_play()

    def _begin_play(self) -> Self:
        assert self.maker is not None
        from_loner = self.alone and self.rules.lone_lead == "loner_left"
        leader = self._next_playing(self.maker if from_loner else self.deal.dealer)
        return replace(self, phase="play", turn=leader)

    def _after_play(self, seat: int, card: Card) -> Self:
        plays = (*self.trick, (seat, card))
        if len(plays) < 4 - len(self.sitting_out):
            return replace(self, trick=plays, turn=self._next_playing(seat))
        winner, _ = winning_play(plays, self.trump)
        tricks = (*self.tricks, Trick(plays, winner))
        if len(tricks) < HAND_SIZE:
            return replace(self, trick=(), tricks=tricks, turn=winner)
        return replace(self, trick=(), tricks=tricks, phase=None, turn=None)

    def _exchange(
        self, seat: int, give: tuple[Card, ...] = (), take: tuple[Card, ...] = ()
    ) -> Self:
        cards = (*(card for card in self.held[seat] if card not in give), *take)
        return replace(self, held=(*self.held[:seat], cards, *self.held[seat + 1 :]))

    def _next_playing(self, seat: int) -> int:
        seat = left_of(seat)
        return self._next_playing(seat) if seat in self.sitting_out else seat
