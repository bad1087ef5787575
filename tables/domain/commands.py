"""What a command is, and what follows from running one.

A command is a pure function from a table and the `Inputs` to the table afterwards. It says no by
raising a `Refusal`. Everything that is the same for all commands is done here, once.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from msgspec.structs import replace

from tables.domain import awaiting, clocks
from tables.domain.state import Profile, TableState, TurnId
from tables.infra.refusals import Refusal, no_such_table

RANDOM_BYTES = 48


class Inputs(NamedTuple):
    """All that a command may know of the world outside its table."""

    now: datetime
    random: bytes
    """Enough for one new match's id, and one new secret."""
    admit: Callable[[TableState, int, Sequence[int]], Profile]
    """Asks the site whether a player may sit here with these others. It refuses if not."""

    @property
    def new_id(self) -> UUID:
        return UUID(bytes=self.random[:16], version=4)

    @property
    def new_secret(self) -> str:
        return self.random[16:].hex()


Command = Callable[[TableState, Inputs], TableState]


class PartlyRefused(Refusal):
    """What was asked for is refused, but the asking has changed the table."""

    def __init__(self, refusal: Refusal, table: TableState) -> None:
        super().__init__(refusal.code, refusal.message)
        self.table = table


def run(table: TableState, command: Command, inputs: Inputs) -> tuple[TableState, Refusal | None]:
    """The table after a command, which is the very same object if nothing changed."""
    if table.closed:
        return table, no_such_table()
    refusal = None
    try:
        after = command(table, inputs)
    except PartlyRefused as refused:
        after, refusal = refused.table, refused
    except Refusal as refused:
        return table, refused
    if after == table:
        return table, refusal
    if _looks_different(table, after) or after.paused != table.paused:
        after = clocks.pause_or_resume(clocks.fit_to_company(after, inputs.now), inputs.now)
        after = awaiting.note(after)
        after = replace(after, version=table.version + 1, changed_at=inputs.now)
    return clocks.schedule(after, inputs.now), refusal


def _looks_different(before: TableState, after: TableState) -> bool:
    """False if only the server's own notes changed, as when a public table gains a spectator."""
    if before.connections is not after.connections and before.visitors != after.visitors:
        return True
    return before != replace(
        after,
        connections=before.connections,
        due_at=before.due_at,
        bot_retried_at=before.bot_retried_at,
        extended_at=before.extended_at,
    )


class Change(NamedTuple):
    """One write. The rows to write, and the events, all follow from the two states."""

    before: TableState
    after: TableState

    @property
    def bot_turn(self) -> TurnId | None:
        """The turn that a bot now has to be asked to play, if there is one."""
        before, after = self
        if after.bot_retried_at != before.bot_retried_at:
            return after.turn_id
        if after.bot_may_move and not (before.bot_may_move and before.turn_id == after.turn_id):
            return after.turn_id
        return None

    @property
    def newly_awaited(self) -> list[int]:
        before, after = self
        if before.seats is after.seats:
            return []
        return sorted(awaiting.awaited_ids(after) - awaiting.awaited_ids(before))

    @property
    def ended_match(self) -> UUID | None:
        before, after = self.before.match, self.after.match
        if after is None or after is before or not after.ended_at:
            return None
        return None if before and before.id == after.id and before.ended_at else after.id

    @property
    def log_before(self) -> tuple[int, int]:
        """How many deals and moves of the present match were stored already."""
        before, after = self
        if before.match and before.log and after.match and before.match.id == after.match.id:
            return len(before.log.by), before.log.seq
        return 0, 0
