"""Commands for hints: whether a table has them, and who has taken one."""

from msgspec.structs import replace

from tables.domain import play, seats
from tables.domain.commands import Inputs
from tables.domain.hosting import check_host
from tables.domain.state import TableState, TurnId
from tables.infra.refusals import Refusal


def set_hints(table: TableState, inputs: Inputs, player_id: int, hints: bool) -> TableState:
    check_host(table, player_id, "turn hints on or off")
    if table.rated or table.policy.duplicate:
        raise Refusal("forbidden", "This table is always played without hints.")
    return replace(table, policy=replace(table.policy, hints=hints))


def ask(table: TableState, inputs: Inputs, player_id: int, turn_id: TurnId) -> TableState:
    """The table sees that a hint was taken. Asking again in the same turn changes nothing."""
    play.check_own_turn(table, player_id, turn_id)
    if not table.allows_hints:
        raise Refusal("forbidden", "Hints are off in this match.")
    taken = (seats.own(table, player_id).position, turn_id.seq)
    if taken in table.hints_taken:
        return table
    return replace(table, hints_taken=(*table.hints_taken, taken))
