"""One seat's knowledge at its turn, which can be written as a link and read back.

This module is private. It needs neither numba nor Django.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Self

from bots.situation import dealing
from bots.situation.clues import SWAP_SIZE, Clues, follow
from bots.situation.entry import Entry, read
from bots.situation.faults import Impossible
from euchre import Hand, Match, Move, Rules, View
from euchre.cards import Card, sort_hand, suit_name

__all__ = ["Impossible", "Situation", "so_far"]


@dataclass(frozen=True, slots=True, eq=False)
class Situation:
    """Making one raises `Impossible` unless it could happen. The cards may be in any order."""

    hand: tuple[Card, ...] = field(repr=False)
    """As dealt. It may be empty for a dealer who is about to call blind."""
    upcard: Card
    seat: int
    dealer: int
    moves: tuple[Move, ...] = field(default=(), repr=False)
    """As this seat saw them: another seat's discard or swap has no cards."""
    score: tuple[int, int] = (0, 0)
    rules: Rules = field(default_factory=Rules)
    received: tuple[Card, ...] = field(default=(), repr=False)
    """The three cards that this seat's swap brought."""
    _clues: Clues = field(init=False, repr=False)

    def __post_init__(self) -> None:
        clues = _check(Entry(*(getattr(self, name) for name in Entry._fields)))
        _check_on_turn(clues)
        object.__setattr__(self, "moves", tuple(move for _, move in clues.moves))
        object.__setattr__(self, "_clues", clues)

    @classmethod
    def parse(cls, query: Mapping[str, str]) -> Self:
        """Read the parameters of `GET analysis/`. Any others are ignored."""
        return cls(*read(query))

    @classmethod
    def of(cls, match: Match) -> Self:
        """What the seat on turn knows."""
        hand, seat = match.hand, match.turn
        if hand is None or seat is None:
            raise Impossible("It is nobody's turn: no hand is in play.", "moves")
        swapped = any(by == seat and move.kind == "swap" for by, move in hand.moves)
        return cls(
            hand=hand.deal.hands[seat] if hand.shown_to(seat) else (),
            upcard=hand.deal.upcard,
            seat=seat,
            dealer=hand.deal.dealer,
            moves=tuple(move if by == seat else move.concealed() for by, move in hand.moves),
            score=match.score,
            rules=match.rules,
            received=hand.deal.kitty[:SWAP_SIZE] if swapped else (),
        )

    def to_query(self) -> dict[str, str]:
        """One spelling for each situation: cards are sorted, and defaults are left out."""
        rules = self.rules.to_json()
        query = {
            "hand": ",".join(sort_hand(self.hand, None)),
            "upcard": self.upcard,
            "seat": str(self.seat),
            "dealer": str(self.dealer),
            "moves": ",".join(map(str, self.moves)),
            "score": "{}-{}".format(*self.score) if any(self.score) else "",
            "rules": json.dumps(rules, separators=(",", ":")) if rules else "",
            "received": ",".join(sort_hand(self.received, None)),
        }
        return {name: text for name, text in query.items() if text}

    def view(self) -> View:
        """What a bot in this seat would be given, with no earlier hands."""
        return self.match(Random(0)).view(self.seat)

    def match(self, rng: Random) -> Match:
        """A random whole deal that fits, played up to this moment."""
        return Match(self.rules, self.score, hand=_play(self._clues, rng))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Situation) and self.to_query() == other.to_query()

    def __hash__(self) -> int:
        return hash(tuple(self.to_query().items()))


def so_far(query: Mapping[str, str]) -> View:
    """The seat's view of a hand that may be at anyone's turn, or over.

    It never stops at another seat's discard, which is taken as made.
    """
    entry = read(query)
    return View.of(_play(_check(entry), Random(0)), entry.seat, entry.score, ())


def _play(clues: Clues, rng: Random) -> Hand:
    deal, moves = dealing.deal(clues, rng)
    hand = Hand.begin(clues.entry.rules, deal)
    for move in moves:
        hand = hand.apply(move)
    return hand


def _check(entry: Entry) -> Clues:
    """Raises `Impossible`. If no deal fits, it blames the first move after which none does."""
    clues = follow(entry)
    if dealing.fits(clues):
        return clues
    index = len(entry.moves) - 1
    while index and not dealing.fits(earlier := _after(entry, index)):
        clues, index = earlier, index - 1
    raise Impossible(_why_no_deal(clues, entry.moves[index]), "moves", index)


def _after(entry: Entry, count: int) -> Clues:
    moves = entry.moves[:count]
    swapped = any(move.kind == "swap" for move in moves)
    return follow(entry._replace(moves=moves, received=entry.received if swapped else ()))


def _why_no_deal(clues: Clues, last: Move) -> str:
    if last.kind == "swap":
        return "A swap takes three cards of ten or lower, and too few of those are left."
    maker, trump = clues.hand.maker, suit_name(clues.hand.trump or "N")
    if clues.maker_held_trump and maker is not None:
        clues.maker_held_trump = False
        if dealing.fits(clues):
            who = clues.who(maker).capitalize()
            return f"{who} had to hold one of the {trump} to call it, and can't have had any."
    shown = [
        f"{clues.who(seat)} has no {' or '.join(suits)}"
        for seat in dict.fromkeys(seat for seat, _ in clues.voids if seat != clues.entry.seat)
        if (suits := [suit_name(suit) for by, suit in clues.voids if by == seat])
    ]
    if any(move == Move("swap") for _, move in clues.moves):
        shown.append("three cards of ten or lower were swapped away")
    return (
        f"No deal fits this play. It would mean that {', and '.join(shown)}, "
        "and the cards that are left can't lie that way."
    )


def _check_on_turn(clues: Clues) -> None:
    hand, seat = clues.hand, clues.entry.seat
    if hand.turn is None:
        raise Impossible("The hand is over, so there is nothing left to choose.", "moves")
    if seat in hand.sitting_out:
        raise Impossible("Your partner is alone, so you have nothing to choose.", "moves")
    if hand.turn != seat:
        raise Impossible(
            f"The moves must end at your turn, but {clues.who(hand.turn)} "
            f"(seat {hand.turn}) is next.",
            "moves",
        )
