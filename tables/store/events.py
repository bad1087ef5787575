"""A committed change, on its way to the table's room in every web process."""

from collections.abc import Sequence
from itertools import pairwise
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
    earlier: tuple["TableChanged", ...] = ()
    """The steps of the same write that came before this one, in order."""

    @classmethod
    def of(cls, change: Change, on_the_way: Sequence[TableState] = ()) -> Self:
        states = pairwise([change.before, *on_the_way, change.after])
        *earlier, last = (cls(after, Change(before, after).log_before) for before, after in states)
        return replace(last, earlier=tuple(earlier)) if earlier else last

    @property
    def is_resent(self) -> bool:
        return True

    def encode(self) -> bytes:
        return msgspec.msgpack.encode(self._without_log())

    def _without_log(self) -> "TableChanged":
        log, (deals, moves) = self.table.log, self.stored
        return TableChanged(
            replace(self.table, log=None),
            self.stored,
            tuple(hand.deal.to_json() for hand in log.hands[deals:]) if log else (),
            tuple(log.moves_from(moves)) if log else (),
            tuple(step._without_log() for step in self.earlier),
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
