"""Runs database work for the event loop, on a few threads that keep their connections.

Channels' own bridge sends every call through one thread and closes the connection after it,
which costs several times as much as a move does.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import TypeVar, TypeVarTuple

from django import db

from tables.infra.availability import Availability

LINK_FAULTS = (db.OperationalError, db.InterfaceError, db.InternalError)
_threads = ThreadPoolExecutor(3, thread_name_prefix="database")
_background_threads = ThreadPoolExecutor(4, thread_name_prefix="background")
_waiting: set[object] = set()
_SWAMPED = 200
# A fault that took this long is not that of a dead connection, and would take as long again.
_TOO_SLOW_TO_RETRY_SECONDS = 4.5
# A database that reads but can't write would otherwise come and go with every job.
_STEADY_SECONDS = 4
_availability = Availability("The database")
_failed_at = 0.0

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
        was_connected, began = connection.connection is not None, monotonic()
        try:
            result = work(*args)
        except Unavailable:
            raise
        except LINK_FAULTS as fault:
            failed(fault)
            connection.close()
            if not was_connected or monotonic() > began + _TOO_SLOW_TO_RETRY_SECONDS:
                break
        else:
            if _availability.is_down and monotonic() > _failed_at + _STEADY_SECONDS:
                _availability.answered()
            return result
    raise Unavailable


def failed(fault: BaseException) -> None:
    """Note one of the `LINK_FAULTS`. Only the first of an outage is logged."""
    global _failed_at
    if not isinstance(fault, Unavailable):
        _failed_at = monotonic()
        _availability.failed(fault)
