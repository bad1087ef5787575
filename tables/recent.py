"""Tables as this process last saw them. Whoever relies on one must check its version."""

from copy import copy
from threading import Lock

from cachetools import LRUCache

from tables.live import Live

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


def copy_of(live: Live) -> Live:
    return Live(copy(live.table), [copy(seat) for seat in live.seats], live.progress)
