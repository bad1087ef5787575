"""The one cache: each table as this process last knew it to be committed.

It may be behind. A write is conditional on the revision, so that is always found out.
"""

from threading import Lock

from cachetools import LRUCache

from tables.domain.state import TableState

_tables: LRUCache[str, TableState] = LRUCache(maxsize=5000)
_lock = Lock()


def get(code: str) -> TableState | None:
    with _lock:
        return _tables.get(code)


def put(table: TableState) -> None:
    with _lock:
        known = _tables.get(table.code)
        if known is None or known.revision < table.revision:
            _tables[table.code] = table


def forget(code: str) -> None:
    with _lock:
        _tables.pop(code, None)
