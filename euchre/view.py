"""What one seat may know. This is the one filter between hidden cards and anyone outside."""

from dataclasses import dataclass, field
from typing import Self

from euchre.cards import Card, sort_hand
from euchre.hand import Hand, Phase, Plays, Trick
from euchre.moves import Move
from euchre.rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """A seat's knowledge, or a spectator's when `seat` is None. Empty between hands."""

    seat: int | None
    rules: Rules
    score: tuple[int, int]
    scored: tuple[Hand, ...] = field(repr=False)
    """The finished hands of the match, in which every card is public."""
    hand: tuple[Card, ...] = field(default=(), repr=False)
    legal: tuple[Move, ...] = field(default=(), repr=False)
    moves: tuple[tuple[int, Move], ...] = field(default=(), repr=False)
    phase: Phase | None = None
    turn: int | None = None
    stuck: bool = False
    dealer: int | None = None
    upcard: Card | None = None
    trump: str | None = None
    maker: int | None = None
    alone: bool = False
    lone_defender: int | None = None
    sitting_out: frozenset[int] = frozenset()
    counts: tuple[int, ...] = (0, 0, 0, 0)
    """How many cards each seat holds."""
    trick: Plays = ()
    tricks: tuple[Trick, ...] = ()
    tricks_won: tuple[int, int] = (0, 0)

    @classmethod
    def of(
        cls, hand: Hand, seat: int | None, score: tuple[int, int], scored: tuple[Hand, ...]
    ) -> Self:
        return cls(
            seat=seat,
            rules=hand.rules,
            score=score,
            scored=scored,
            hand=() if seat is None else tuple(sort_hand(hand.shown_to(seat), hand.trump)),
            legal=hand.legal_moves() if seat == hand.turn else (),
            moves=tuple((by, move if by == seat else move.concealed()) for by, move in hand.moves),
            phase=hand.phase,
            turn=hand.turn,
            stuck=hand.stuck,
            dealer=hand.deal.dealer,
            upcard=hand.deal.upcard,
            trump=hand.trump,
            maker=hand.maker,
            alone=hand.alone,
            lone_defender=hand.lone_defender,
            sitting_out=hand.sitting_out,
            counts=tuple(len(cards) for cards in hand.held),
            trick=hand.trick,
            tricks=hand.tricks,
            tricks_won=hand.tricks_won,
        )
