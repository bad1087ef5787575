"""Commands that end a match before its rules do. It then stands at its last scored hand."""

from msgspec.structs import replace

from tables.domain import lifecycle
from tables.domain.commands import Inputs
from tables.domain.enums import Ending, Status
from tables.domain.state import TableState


def after_hand(table: TableState, inputs: Inputs) -> TableState:
    if not table.in_play:
        return now(table, inputs)
    assert table.match and table.log
    return replace(table, match=replace(table.match, last_hand=len(table.log.by)))


def now(table: TableState, inputs: Inputs) -> TableState:
    if table.status == Status.FINISHED:
        return table
    return lifecycle.cut_short(table, inputs, Ending.STOPPED)
