"""A committed change, on its way to the table's room in every web process."""

from typing import Any, Self

import msgspec
from msgspec.structs import replace

import euchre
from tables.domain.commands import Change
from tables.domain.log import LoggedMove
from tables.domain.state import TableState
from tables.infra.hub import Event
from tables.store import cache, load, move_log


class TableChanged(Event, frozen=True):
    """Other processes are sent the table without its log, and just what the log has gained."""

    table: TableState
    stored: tuple[int, int]
    """How many deals and moves the match had before."""
    deals: tuple[dict[str, Any], ...] = ()
    moves: tuple[LoggedMove, ...] = ()

    @classmethod
    def of(cls, change: Change) -> Self:
        return cls(change.after, change.log_before)

    @property
    def is_resent(self) -> bool:
        return True

    def encode(self) -> bytes:
        log, (deals, moves) = self.table.log, self.stored
        return msgspec.msgpack.encode(
            TableChanged(
                replace(self.table, log=None),
                self.stored,
                tuple(hand.deal.to_json() for hand in log.hands[deals:]) if log else (),
                tuple(log.moves_from(moves)) if log else (),
            )
        )

    def whole_table(self) -> TableState | None:
        """The table with its log, or None if this process has missed some moves."""
        if self.table.log:
            return self.table
        known = cache.get(self.table.code)
        if known and known.revision >= self.table.revision:
            return known
        table = load.reusing(self.table, known)
        if table.match:
            log = table.log or move_log.empty(table.match)
            if (len(log.by), log.seq) != self.stored:
                return None
            table = replace(table, log=log.extended(map(euchre.Deal.parse, self.deals), self.moves))
        cache.put(table)
        return table
