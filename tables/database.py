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

from tables.refusals import unavailable

logger = logging.getLogger(__name__)

THREADS = 4
_threads = ThreadPoolExecutor(THREADS, thread_name_prefix="database")
_chore_threads = ThreadPoolExecutor(2, thread_name_prefix="chores")
_waiting: set[object] = set()
_SWAMPED = 200

Args = TypeVarTuple("Args")
Result = TypeVar("Result")


async def run(work: Callable[[*Args], Result], *args: *Args) -> Result:
    job = asyncio.get_running_loop().run_in_executor(_threads, attempt, work, *args)
    _waiting.add(job)
    try:
        return await job
    finally:
        _waiting.discard(job)


def is_swamped() -> bool:
    """As after a restart, when every socket comes back at once."""
    return len(_waiting) > _SWAMPED


async def run_aside(work: Callable[[*Args], Result], *args: *Args) -> Result:
    """For chores, which must neither wait behind a rush of sockets nor hold up a move."""
    return await asyncio.get_running_loop().run_in_executor(_chore_threads, attempt, work, *args)


def attempt(work: Callable[[*Args], Result], *args: *Args) -> Result:
    """Try twice, since a kept connection may have died while it was idle."""
    for _ in range(2):
        was_connected = db.connection.connection is not None
        try:
            return work(*args)
        except (db.OperationalError, db.InterfaceError, db.InternalError) as fault:
            # The kind alone is logged: a database's own words can quote a row, cards and all.
            logger.warning("The database is away: %s", type(fault.__cause__ or fault).__name__)
            db.connection.close()
            if not was_connected:
                break
    raise unavailable()
