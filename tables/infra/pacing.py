"""Lets a long job write in short transactions, with room for moves in between."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_REST = 1.0


@contextmanager
def then_rest() -> Iterator[None]:
    """Put this around a transaction, to rest afterwards for twice as long as it took.

    SQLite keeps no queue for its lock. A writer that finds it taken sleeps, for up to about as long
    as it has waited already, so a shorter gap could be missed again and again.
    """
    began = time.monotonic()
    yield
    time.sleep(min(2 * (time.monotonic() - began), _LONGEST_REST))
