"""Tables as this process last saw them. Whoever relies on one must check its version."""

from copy import copy
from threading import Lock

from cachetools import LRUCache

from tables import log
from tables.live import Live, TurnId
from tables.models import By

_tables: LRUCache[str, Live] = LRUCache(maxsize=2000)
_lock = Lock()


def keep(live: Live) -> None:
    """It must be committed, and its holder must change it no more."""
    with _lock:
        if live.in_play:
            _tables[live.table.code] = live
        else:
            _tables.pop(live.table.code, None)


def take(code: str) -> Live | None:
    """A copy, for the caller to change."""
    with _lock:
        live = _tables.get(code)
    return live and copy_of(live)


def guess(turn_id: TurnId) -> Live | None:
    """The table at this turn, if nothing has happened since it was kept but plain moves.

    A plain move adds one to the version and changes only the clocks. So if the version turns out
    to be right, so is all else but those, which the next move sets anew.
    """
    live = take(turn_id.code)
    if not (live and live.progress and live.table.match):
        return None
    if any(seat.timeouts or seat.stand_in for seat in live.seats):
        return None
    kept, now = live.progress, log.reach(live.table.match, turn_id.seq)
    since = now.by[-1][len(kept.by[-1]) :]
    if len(now.game.scored) != len(kept.game.scored) or By.FALLBACK in since:
        return None
    live.progress = now
    live.table.version += now.seq - kept.seq
    return live if live.turn_id == turn_id else None


def copy_of(live: Live) -> Live:
    return Live(copy(live.table), [copy(seat) for seat in live.seats], live.progress)
