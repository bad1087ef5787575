"""What a web process does by itself, so that nothing depends on a message having arrived."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from tables import broadcast, consumers, database, selectors, sweeper
from tables.refusals import Refusal
from tables.services import presence

logger = logging.getLogger(__name__)


async def run() -> None:
    """Beat, catch up and sweep until cancelled, each at its own pace."""
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(_every(1, beat))
        tasks.create_task(_every(2, catch_up))
        tasks.create_task(_every(0.5, lambda: database.run(sweeper.sweep)))


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(Refusal):  # The database is away, and that has been logged.
                await chore()
        except Exception:
            logger.exception("A chore of the heartbeat failed")
        await asyncio.sleep(seconds)


async def beat() -> None:
    if not await database.run(presence.beat, broadcast.PROCESS_ID):
        for socket in consumers.open_sockets():
            socket.registered = False


async def catch_up() -> None:
    """Finish what a fault interrupted, and resend any state that a socket has missed."""
    hub = broadcast.hub()
    await hub.mend()
    await consumers.finish_departures()
    sockets = consumers.open_sockets()
    for socket in sockets:
        if not socket.registered:
            await socket.register()
    if not sockets:
        return
    versions = await database.run(selectors.versions, {socket.code for socket in sockets})
    behind = {s.code for s in sockets if s.version < versions.get(s.code, 0)}
    for code in behind:
        await hub.deliver(code, await database.run(selectors.snapshot, code))
