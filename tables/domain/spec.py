"""Everything that can be chosen about a new table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Self

from euchre import Deal, Hand, Rules
from tables.domain.enums import Level, Visibility
from tables.domain.log import LoggedMove
from tables.domain.policy import Origin, Policy

Occupant = int | Level | None
"""A player's id, a bot, or an open seat."""


@dataclass(frozen=True, slots=True)
class HeadStart:
    """A table that has one begins at once, with these moves already made."""

    score: tuple[int, int] = (0, 0)
    deals: Sequence[Deal] = field(default=(), repr=False)
    moves: Sequence[LoggedMove] = field(default=(), repr=False)

    @classmethod
    def of(
        cls, hands: Sequence[Hand], by: Sequence[Sequence[str]], score: tuple[int, int], seq: int
    ) -> Self:
        """The first `seq` moves of these hands."""
        moves = [
            (str(move), author)
            for hand, authors in zip(hands, by, strict=True)
            for (_, move), author in zip(hand.moves, authors, strict=True)
        ]
        return cls(score, [hand.deal for hand in hands], moves[:seq])


@dataclass(frozen=True, slots=True, kw_only=True)
class TableSpec:
    occupants: Sequence[Occupant]
    opener_id: int | None = None
    """Who asked for the table. It counts toward their limit, and they are its host."""
    rules: Rules = field(default_factory=Rules)
    policy: Policy = field(default_factory=Policy)
    origin: Origin = field(default_factory=Origin)
    visibility: str = Visibility.PRIVATE
    turn_seconds: int | None = None
    rated: bool = False
    locked: bool = True
    """At a private table, nobody new takes a bot's seat."""
    call_url: str = ""
    secret: str = field(default="", repr=False)
    """Fixes the deals: tables with one secret and a head start are all dealt the same cards."""
    head_start: HeadStart | None = None
    starts_itself: bool = False
    """Begin once every seat is taken."""
    starts_at: datetime | None = None
    """Begin at this time. The policy says what happens if someone has not come."""
