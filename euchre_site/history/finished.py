"""A match that is over, played here or uploaded. A long one is replayed a part at a time."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple
from uuid import UUID

import euchre
import tables
from euchre import Record, Rules, egn
from euchre.record import replay_hands
from tables.models import Match, Tenure

# More than the `hands` rule allows, so a match that counts its hands is always in one part.
HANDS_A_PART = 30


class Part(NamedTuple):
    """Some hands in a row, as a record of their own, and how many hands and moves came before."""

    record: Record
    first_hand: int = 0
    first_seq: int = 0

    @property
    def end_hand(self) -> int:
        return self.first_hand + len(self.record.by)

    @property
    def end_seq(self) -> int:
        return self.first_seq + sum(map(len, self.record.by))


@dataclass(frozen=True)
class FinishedMatch:
    id: UUID
    data: dict[str, Any]
    """The record as JSON. Whatever concerns the whole match is read from this, with no replay."""
    match: Match | None = None
    replayed: Record | None = None
    """The whole record, if it had to be replayed to be loaded."""

    @property
    def hand_count(self) -> int:
        return len(self.data["hands"])

    @property
    def is_long(self) -> bool:
        return self.hand_count > HANDS_A_PART

    @cached_property
    def rules(self) -> Rules:
        return Rules.parse(self.data["rules"])

    @cached_property
    def scores(self) -> list[tuple[int, int]]:
        """The score at the start, and after each hand."""
        ours, theirs = self.data.get("start", (0, 0))
        running = [(ours, theirs)]
        for hand in self.data["hands"]:
            ours, theirs = ours + hand["points"][0], theirs + hand["points"][1]
            running.append((ours, theirs))
        return running

    @cached_property
    def seqs(self) -> list[int]:
        """How many moves had been made at the start, and after each hand."""
        return [0, *accumulate(len(hand["moves"]) for hand in self.data["hands"])]

    @property
    def played_out(self) -> bool:
        if self.data.get("ended_early"):
            return True
        if self.rules.hands:
            return self.hand_count >= self.rules.hands
        return euchre.Match(self.rules, self.scores[-1]).over

    @cached_property
    def tenures(self) -> list[Tenure]:
        return list(self.match.tenures.select_related("player")) if self.match else []

    def seats_in(self, hand: int) -> list[dict[str, Any]]:
        """The record's holders of that hand, each with the face that its player has today."""
        seats = [dict(seat, face=None, player=None) for seat in self.data["holders"][hand]]
        for tenure in tables.holders(self.tenures, hand) if self.match else ():
            if tenure.player:
                seats[tenure.position] |= {"face": tenure.player.face, "player": tenure.player_id}
        return seats

    @property
    def played_on(self) -> date | None:
        """The moment that it ended here, or the day that an upload gives in ISO form."""
        if self.match:
            return self.match.ended_at
        try:
            return datetime.fromisoformat(self.data.get("date", "")).date()
        except ValueError:
            return None

    def hand_at(self, seq: int) -> int:
        """The number of the hand that has this move, or else of the nearest one."""
        return min(max(bisect_right(self.seqs, seq), 1), self.hand_count) - 1

    def part_with(self, hand: int) -> Part:
        first = hand - hand % HANDS_A_PART
        return self.part(first, first + HANDS_A_PART)

    def part(self, first: int, end: int) -> Part:
        if self.replayed and first == 0 and end >= self.hand_count:
            return Part(self.replayed)
        before = euchre.Match(self.rules, self.scores[first])
        match, by, unknown = replay_hands(before, self.data["hands"][first:end])
        record = Record(
            match,
            self.data["holders"][first:end],
            by,
            unknown,
            str(self.id),
            title=self.data.get("title", ""),
            date=self.data.get("date", ""),
        )
        return Part(record, first, self.seqs[first])

    def as_egn(self) -> dict[str, Any]:
        """Its `deals` is an iterator, which replays each hand as it is read."""
        last = self.part(self.hand_count - 1, self.hand_count).record
        written = egn.write(last, self.match.ended_at if self.match else None)
        written["metadata"]["initialScore"] = list(self.scores[0])
        return written | {"deals": self._egn_deals()}

    def _egn_deals(self) -> Iterator[dict[str, Any]]:
        for number in range(self.hand_count):
            [deal] = egn.write(self.part(number, number + 1).record)["deals"]
            yield deal | {"dealNumber": number}
