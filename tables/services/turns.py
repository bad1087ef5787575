"""A bot's turn, for the worker that plays it."""

import euchre
from tables.domain import play
from tables.domain.enums import By
from tables.domain.play import Turn
from tables.domain.state import TurnId
from tables.store import cache, commit, load


def find_turn(turn_id: TurnId) -> Turn:
    """Refused as stale if the turn has passed."""
    table = cache.get(turn_id.code)
    # Whether a bot still has the turn is only a guess, which making the move will check.
    if not (table and table.turn_id == turn_id and table.bot_on_turn):
        table = load.table(turn_id.code)
    play.check_current(table, turn_id)
    turn = play.turn_at(table)
    assert turn
    return turn


def play_bot_move(turn_id: TurnId, move: euchre.Move, by: By = By.BOT) -> Turn | None:
    """If a bot is next too, that turn is returned for the caller to play."""
    request = commit.request(turn_id.code, play.bot_moves, turn_id, move, by)
    request.wake_bot = False
    commit.commit_all([request])
    table = request.result()
    return play.turn_at(table) if table.bot_may_move else None
