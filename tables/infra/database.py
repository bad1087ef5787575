"""Runs database work for the event loop, on a few threads that keep their connections.

Channels' own bridge sends every call through one thread and closes the connection after it,
which costs several times as much as a move does.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django import db

logger = logging.getLogger(__name__)

LINK_FAULTS = (db.OperationalError, db.InterfaceError, db.InternalError)
_threads = ThreadPoolExecutor(3, thread_name_prefix="database")
_background_threads = ThreadPoolExecutor(4, thread_name_prefix="background")
_waiting: set[object] = set()
_SWAMPED = 200

Args = TypeVarTuple("Args")
Result = TypeVar("Result")


class Unavailable(db.OperationalError):
    """The database is away, and that has been logged."""


async def run(work: Callable[[*Args], Result], *args: *Args) -> Result:
    """The work must be safe to do twice: see `retrying`."""
    job = asyncio.get_running_loop().run_in_executor(_threads, retrying, work, *args)
    _waiting.add(job)
    try:
        return await job
    finally:
        _waiting.discard(job)


def is_swamped() -> bool:
    """As after a restart, when every socket comes back at once."""
    return len(_waiting) > _SWAMPED


async def run_in_background(work: Callable[[*Args], Result], *args: *Args) -> Result:
    """For periodic jobs, which must neither wait behind a rush of sockets nor hold up a move."""
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_background_threads, retrying, work, *args)


def retrying(work: Callable[[*Args], Result], *args: *Args) -> Result:
    """Try twice, since a kept connection may have died while it was idle.

    It may also have died just after a COMMIT, so the work must be safe to do twice.
    """
    connection = db.connections[db.DEFAULT_DB_ALIAS]
    if connection.in_atomic_block:
        return work(*args)  # A fault ends the caller's whole transaction, so it is the caller's.
    for _ in range(2):
        was_connected = connection.connection is not None
        try:
            return work(*args)
        except Unavailable:
            raise
        except LINK_FAULTS as fault:
            # The kind alone is logged: a database's own words can quote a row, cards and all.
            logger.warning("The database is away: %s", type(fault.__cause__ or fault).__name__)
            connection.close()
            if not was_connected:
                break
    raise Unavailable
