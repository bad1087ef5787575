"""The match record: the JSON form in which finished play is shown, exported and read back."""

import reprlib
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

from euchre import reading
from euchre.cards import Card, is_card
from euchre.deal import Deal
from euchre.hand import Hand
from euchre.match import Match
from euchre.reading import BadRecord, at, field, typed
from euchre.rules import Rules
from euchre.seats import SEATS
from euchre.shuffle import Shuffle, commitment

__all__ = ["FORMAT", "BadRecord", "Record", "hand_record", "replay_hands"]

FORMAT = 1
_MAKERS = ("person", "bot", "fallback")
_LEVELS = ("easy", "medium", "hard")

Seats = list[dict[str, Any]]


def hand_record(hand: Hand, by: Sequence[str]) -> dict[str, Any]:
    """A scored hand. `by` says, move by move, whether a person or the computer made it."""
    if not hand.over:
        raise ValueError("A hand has no record until it is scored.")
    return {
        **hand.deal.to_json(),
        "moves": [
            {"seat": seat, "move": str(move), "by": maker}
            for (seat, move), maker in zip(hand.moves, by, strict=True)
        ],
        "points": list(hand.points),
    }


@dataclass(frozen=True, slots=True)
class Record:
    """Hands that have been played through the rules, and so are known to be legal."""

    match: Match
    holders: Sequence[Seats]
    """Who held the four seats, hand by hand."""
    by: Sequence[Sequence[str]]
    unknown: Sequence[frozenset[Card]] = ()
    """Hand by hand, the cards that the source did not place. They only make the deal whole."""
    id: str | None = None
    shuffle: Shuffle | None = None
    _: KW_ONLY
    title: str = ""
    date: str = ""
    """When it was played, as its file put it."""
    unfinished_hand: bool = False
    """Whether its file went on to a hand that was not played out, which is left out here."""

    @property
    def start(self) -> tuple[int, int]:
        """The score before the first hand."""
        ours, theirs = (sum(hand.points[team] for hand in self.match.scored) for team in (0, 1))
        return self.match.score[0] - ours, self.match.score[1] - theirs

    def unknown_in(self, number: int) -> frozenset[Card]:
        return self.unknown[number] if self.unknown else frozenset()

    def to_json(self) -> dict[str, Any]:
        hands = [hand_record(*pair) for pair in zip(self.match.scored, self.by, strict=True)]
        for number, hand in enumerate(hands):
            if unknown := self.unknown_in(number):
                hand["unknown"] = sorted(unknown)
        return {
            "format": FORMAT,
            "id": self.id,
            **({"title": self.title} if self.title else {}),
            **({"date": self.date} if self.date else {}),
            **({"unfinished_hand": True} if self.unfinished_hand else {}),
            **({"ended_early": True} if self.match.ended_early else {}),
            "rules": self.match.rules.to_json(),
            **({"start": list(self.start)} if any(self.start) else {}),
            "score": list(self.match.score),
            "seats": self.holders[-1],
            "hands": hands,
            "holders": list(self.holders),
            **({"shuffle": self.shuffle.to_json()} if self.shuffle else {}),
        }

    @classmethod
    def parse(cls, data: object) -> Self:
        """Replay a record, and check its deals if it carries their secret."""
        with at("The record"):
            data = typed(data, dict, "it")
            if (version := field(data, "format", int)) != FORMAT:
                raise ValueError(
                    f"this version reads format {FORMAT}, not {reprlib.repr(version)}."
                )
            rules = Rules.parse(field(data, "rules", dict, {}))
            match = Match(rules, reading.starting_score(data, "start"))
            shuffle = _shuffle(field(data, "shuffle", dict, {}))
            hands = reading.list_of_hands(data, "hands")
            holders = field(data, "holders", list, [])
            if len(holders) != len(hands):
                holders = [field(data, "seats", list, [])] * len(hands)
            match, by, unknown = replay_hands(match, hands, shuffle)
            with at("The score"):
                reading.check_score(reading.score_pair(data, "score"), match.score)
            return cls(
                match.end_early() if data.get("ended_early") is True else match,
                [_seats(each) for each in holders],
                by,
                unknown,
                field(data, "id", str, "")[:64] or None,
                shuffle,
                title=reading.title(data),
                date=reading.date(data),
                unfinished_hand=data.get("unfinished_hand") is True,
            )


def replay_hands(
    match: Match, hands: Sequence[object], shuffle: Shuffle | None = None
) -> tuple[Match, list[list[str]], list[frozenset[Card]]]:
    """The match after these hands of a record, with their `by` and `unknown`."""
    by, unknown = [], []
    for number, each in enumerate(hands, 1):
        with at(f"Hand {number}"):
            hand = typed(each, dict, "it")
            match = _replay(match, hand, shuffle)
            by.append([_maker(move) for move in hand["moves"]])
            unknown.append(frozenset(filter(is_card, field(hand, "unknown", list, []))))
    return match, by, unknown


def _replay(match: Match, hand: dict[str, Any], shuffle: Shuffle | None) -> Match:
    number, deal = len(match.scored), Deal.parse(hand)
    match = match.deal(deal)
    if shuffle and deal != shuffle.deal(match.rules, number):
        raise ValueError("its cards are not the ones that the match's secret deals.")
    moves = field(hand, "moves", list)
    for count, move in enumerate(moves, 1):
        with at(f"Hand {number + 1}, move {count}"):
            text = field(typed(move, dict, "it"), "move", str)
        with at(f"Hand {number + 1}, move {count} ({reprlib.repr(text)})"):
            if match.turn is None:
                raise ValueError("the hand is already over.")
            if field(move, "seat", int, match.turn) != match.turn:
                raise ValueError(f"it is seat {match.turn}'s turn.")
            match = match.apply(text)
    if match.hand:
        raise ValueError(f"it stops after move {len(moves)}, in mid-hand.")
    reading.check_score(reading.score_pair(hand, "points"), match.scored[-1].points)
    return match


def _maker(move: dict[str, Any]) -> str:
    by = field(move, "by", str, "person")
    if by not in _MAKERS:
        raise ValueError(f"by must be one of {', '.join(_MAKERS)}, not {reprlib.repr(by)}.")
    return by


def _seats(seats: object) -> Seats:
    listed = [*typed(seats, list, "seats"), {}, {}, {}, {}]
    described = []
    for seat in SEATS:
        occupant = typed(listed[seat], dict, "each seat")
        name, level = reading.seat_name(occupant.get("name"), seat), occupant.get("level")
        kind = {"kind": "bot", "level": level} if level in _LEVELS else {"kind": "human"}
        described.append({"name": name, **kind})
    return described


def _shuffle(data: dict[str, Any]) -> Shuffle | None:
    if not data:
        return None
    with at("The shuffle"):
        secret = field(data, "secret", str)
        entropy = tuple(typed(share, str, "entropy") for share in field(data, "entropy", list))
        if len(entropy) != len(SEATS) or max(map(len, (secret, *entropy))) > 1000:
            raise ValueError("it needs a secret and four seats' entropy, each a short text.")
        if commitment(secret) != field(data, "commitment", str):
            raise ValueError("the secret does not fit its commitment.")
        return Shuffle(secret, entropy)
