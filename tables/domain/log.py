"""A match's deals and moves, and the game that they add up to."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from msgspec import Struct

import euchre
from euchre.record import hand_record

LoggedMove = tuple[str, str]
"""A move's text and who made it, for example ("play JD", "person")."""


class MatchLog(Struct, frozen=True):
    game: euchre.Match
    seq: int = 0
    """How many moves have been made."""
    by: tuple[tuple[str, ...], ...] = ()
    """Who made each move, hand by hand. So its length is the number of deals."""

    def after_deal(self, deal: euchre.Deal) -> Self:
        return type(self)(self.game.deal(deal), self.seq, (*self.by, ()))

    def after_move(self, move: euchre.Move | str, by: str) -> Self:
        authors = (*self.by[:-1], (*self.by[-1], by))
        return type(self)(self.game.apply(move), self.seq + 1, authors)

    def extended(self, deals: Iterable[euchre.Deal], moves: Iterable[LoggedMove]) -> Self:
        """The log after these further moves. A deal is taken only when one is needed."""
        log, deals = self, iter(deals)
        for text, by in moves:
            log = log._dealt_from(deals).after_move(text, by)
        return log._dealt_from(deals)

    def _dealt_from(self, deals: Iterable[euchre.Deal]) -> Self:
        deal = next(iter(deals), None) if self.needs_deal else None
        return self.after_deal(deal) if deal else self

    def ended_early(self) -> Self:
        """The log as far as its last scored hand, with the game over."""
        by = self.by[: len(self.game.scored)]
        return type(self)(self.game.end_early(), sum(map(len, by)), by)

    @property
    def needs_deal(self) -> bool:
        return self.game.hand is None and not self.game.over

    @property
    def hands(self) -> tuple[euchre.Hand, ...]:
        """Every hand that has been dealt, with the one in play."""
        game = self.game
        return (*game.scored, game.hand) if game.hand else game.scored

    def moves_from(self, seq: int) -> Sequence[LoggedMove]:
        """The moves from this one on. It reads back from the end, so the latest cost little."""
        found: list[LoggedMove] = []
        for hand, authors in zip(reversed(self.hands), reversed(self.by), strict=True):
            for (_, move), by in zip(reversed(hand.moves), reversed(authors), strict=True):
                if len(found) == self.seq - seq:
                    return found[::-1]
                found.append((str(move), by))
        return found[::-1]

    def hand_record(self, number: int) -> dict[str, Any]:
        return hand_record(self.game.scored[number], self.by[number])
