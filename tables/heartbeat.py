"""What a web process does by itself, so that nothing depends on a message having arrived."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress

from tables import broadcast, database, selectors, sweeper
from tables.consumers import lobby
from tables.consumers.table import finish_departures, open_sockets
from tables.refusals import Refusal
from tables.services import presence

logger = logging.getLogger(__name__)

# Set while the database refuses the beat, as it does when it is down or its disk is full.
faltering = threading.Event()


async def run() -> None:
    """Do each chore at its own pace, until cancelled."""
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(every(1, beat))
        tasks.create_task(every(2, catch_up))
        tasks.create_task(every(1, lobby.refresh))
        tasks.create_task(every(0.5, sweep))


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(Refusal):  # The database is away, and that has been logged.
                await chore()
        except Exception:
            logger.exception("A chore of the heartbeat failed")
        await asyncio.sleep(seconds)


async def sweep() -> None:
    # With no sweep the pulse stops, so a rush counts as an outage and is charged to nobody.
    if not database.is_swamped():
        await database.run_aside(sweeper.sweep)


def _beat() -> tuple[bool, bool]:
    return presence.beat(broadcast.PROCESS_ID), presence.is_only_process(broadcast.PROCESS_ID)


async def beat() -> None:
    try:
        known, broadcast.hub().alone = await database.run_aside(_beat)
    except Refusal:
        faltering.set()
        raise
    faltering.clear()
    if not known:
        for consumer in open_sockets():
            consumer.registered = False
    if revoked := await database.run_aside(presence.revoked, broadcast.PROCESS_ID):
        for consumer in open_sockets():
            if consumer.socket.id in revoked:
                await consumer.end(Refusal("forbidden", "You have been signed out."))


async def catch_up() -> None:
    """Finish what a fault interrupted, and resend any state that a socket has missed."""
    hub = broadcast.hub()
    await hub.mend()
    await finish_departures()
    consumers = open_sockets()
    await asyncio.gather(*(each.register() for each in consumers if not each.registered))
    if not consumers:
        return
    versions = await database.run(selectors.versions, {c.socket.code for c in consumers})
    behind = {c.socket.code for c in consumers if 0 <= c.version < versions.get(c.socket.code, 0)}
    for code in behind:
        await hub.deliver(code, await database.run(selectors.snapshot, code))
