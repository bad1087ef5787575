"""Hands played one after another until a team has won."""

import reprlib
from dataclasses import dataclass, field, replace
from typing import Self

from euchre.deal import Deal
from euchre.hand import Hand
from euchre.moves import IllegalMove, Move
from euchre.rules import Rules
from euchre.seats import is_seat, left_of
from euchre.view import View


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules = field(default_factory=Rules)
    score: tuple[int, int] = (0, 0)
    hand: Hand | None = field(default=None, kw_only=True)
    """The hand in play: None between hands and at the end."""
    scored: tuple[Hand, ...] = field(default=(), kw_only=True, repr=False)
    ended_early: bool = field(default=False, kw_only=True, repr=False)
    """Whether `end_early` stopped it before its rules did."""

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            raise ValueError(f"rules must be a Rules, not {reprlib.repr(self.rules)}.")
        score = self.score
        if not (
            isinstance(score, tuple | list)
            and len(score) == 2
            and all(type(points) is int and points >= 0 for points in score)
        ):
            raise ValueError(f"score must be two whole numbers from 0, not {reprlib.repr(score)}.")
        object.__setattr__(self, "score", tuple(score))

    @property
    def turn(self) -> int | None:
        return self.hand.turn if self.hand else None

    @property
    def over(self) -> bool:
        if self.ended_early:
            return True
        if self.rules.hands:
            return len(self.scored) >= self.rules.hands
        lead = abs(self.score[0] - self.score[1])
        return max(self.score) >= self.rules.target and (lead >= 2 or not self.rules.win_by_two)

    @property
    def winner(self) -> int | None:
        """The winning team, once there is one. A tie has none."""
        if not self.over or self.score[0] == self.score[1]:
            return None
        return self.score.index(max(self.score))

    @property
    def next_dealer(self) -> int | None:
        """Who deals after the last scored hand. Anyone may deal the first."""
        return left_of(self.scored[-1].deal.dealer) if self.scored else None

    def deal(self, deal: Deal | None = None) -> Self:
        """Begin the next hand with these cards, or with a secure shuffle."""
        if self.over:
            raise IllegalMove("The match is over.")
        if self.hand:
            raise IllegalMove("This hand must be finished before the next deal.")
        deal = deal or Deal.random(self.rules, self.next_dealer)
        if self.next_dealer not in (None, deal.dealer):
            raise IllegalMove(f"It is seat {self.next_dealer}'s deal, not seat {deal.dealer}'s.")
        return replace(self, hand=Hand.begin(self.rules, deal))

    def legal_moves(self) -> tuple[Move, ...]:
        return self.hand.legal_moves() if self.hand else ()

    def apply(self, move: Move | str) -> Self:
        """The match after the seat on turn makes this move. IllegalMove says why it may not."""
        if self.hand is None:
            raise IllegalMove("The match is over." if self.over else "No cards have been dealt.")
        hand = self.hand.apply(move)
        if not hand.over:
            return replace(self, hand=hand)
        score = (self.score[0] + hand.points[0], self.score[1] + hand.points[1])
        return replace(self, score=score, hand=None, scored=(*self.scored, hand))

    def end_early(self) -> Self:
        """The match as it stood at its last scored hand, and over. Whoever leads has won."""
        return self if self.over else replace(self, hand=None, ended_early=True)

    def view(self, seat: int | None) -> View:
        """What this seat may know, or a spectator for None."""
        if seat is not None and not is_seat(seat):
            raise ValueError(f"seat must be 0 to 3, or None, not {reprlib.repr(seat)}.")
        if self.hand is None:
            return View(seat, self.rules, self.score, self.scored)
        return View.of(self.hand, seat, self.score, self.scored)
