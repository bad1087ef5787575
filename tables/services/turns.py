"""A bot's turn, for the worker that plays it."""

from collections.abc import Callable, Collection, Iterator

from msgspec.structs import replace

import euchre
from tables.domain import play
from tables.domain.commands import Command, Inputs
from tables.domain.enums import By
from tables.domain.play import Turn
from tables.domain.state import TableState, TurnId
from tables.infra.refusals import Refusal, no_such_table
from tables.store import cache, commit, load

Choose = Callable[[Turn], tuple[euchre.Move, By]]


def find_turn(turn_id: TurnId) -> Turn:
    """Refused as stale if the turn has passed."""
    table = _tables_at([turn_id])[turn_id]
    if isinstance(table, Exception):
        raise table
    turn = play.turn_at(table)
    assert turn
    return turn


def play_bot_turns(turn_ids: Collection[TurnId], choose: Choose) -> dict[str, Exception]:
    """Play these turns, and go on at each table for as long as the next one is a bot's too.

    A read or a write costs more than a choice, so the tables share them, and so do bots that
    follow one another in a hand. Gives the code and the fault of each table that one stopped.
    """
    faults: dict[str, Exception] = {}
    waiting = []
    for turn_id, table in _tables_at(turn_ids).items():
        if isinstance(table, Exception):
            faults[turn_id.code] = table
        elif table.bot_on_turn:
            waiting.append(table)
    while waiting:
        requests = []
        for table in waiting:
            first, *rest = _moves_in_a_row(table, choose)
            requests.append(commit.Request(table.code, first, rest, wake_bot=False))
        commit.commit_all(requests)
        waiting = []
        for request in requests:
            if isinstance(request.outcome, Exception):
                faults[request.code] = request.outcome
            elif (after := request.result()).bot_may_move:
                waiting.append(after)
    return faults


def _tables_at(turn_ids: Collection[TurnId]) -> dict[TurnId, TableState | Exception]:
    """The table at each turn, or why it is not there."""
    # Whether a bot still has the turn is only a guess, which making the move will check.
    cached = {
        turn_id: table
        for turn_id in turn_ids
        if (table := cache.get(turn_id.code)) and table.turn_id == turn_id and table.bot_on_turn
    }
    loaded = load.tables({turn_id.code for turn_id in turn_ids if turn_id not in cached})
    found: dict[TurnId, TableState | Exception] = {}
    for turn_id in turn_ids:
        found[turn_id] = read = cached.get(turn_id) or loaded.get(turn_id.code) or no_such_table()
        if isinstance(read, TableState):
            try:
                play.check_current(read, turn_id)
            except Refusal as refusal:
                found[turn_id] = refusal
    return found


def _moves_in_a_row(table: TableState, choose: Choose) -> Iterator[Command]:
    """Chosen outside the lock, each on the game as the one before would leave it."""
    follows = False
    while table.log and (turn := play.turn_at(table)):
        move, by = choose(turn)
        yield _moving(turn, move, by, follows=follows)
        if move not in turn.view.legal:
            return
        table = replace(table, log=table.log.after_move(move, by.value))
        if not table.bot_may_move:
            return
        follows = True


def _moving(turn: Turn, move: euchre.Move, by: By, *, follows: bool) -> Command:
    def command(table: TableState, inputs: Inputs) -> TableState:
        if follows and not (table.bot_may_move and table.bot_on_turn == turn.level):
            raise Refusal("stale", "The seat has changed since this move was chosen.")
        return play.bot_moves(table, inputs, turn.id, move, by)

    return command
