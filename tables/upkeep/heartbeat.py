"""What a web process does by itself, so that nothing depends on a message having arrived."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial
from time import monotonic
from uuid import UUID

from tables.infra import database, hub, redis_status
from tables.infra.refusals import Refusal
from tables.infra.scheduler import every
from tables.sockets import lobby, table
from tables.sockets.room import TableRoom
from tables.store import batches, load
from tables.upkeep import connections, sweeper

# Set while the database refuses the beat, as it does when it is down or its disk is full.
db_unwritable = threading.Event()

_STALLED_SECONDS = 6
# When each job that tables depend on last came to its end.
_finished_at: dict[object, float] = {}


async def run_heartbeat() -> None:
    """Do each job at its own pace, until cancelled."""
    _finished_at.update(dict.fromkeys([beat, sweeper.sweep_due], monotonic()))
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(every(1, beat))
        tasks.create_task(every(1, partial(_sweep, sweeper.note_and_tidy)))
        tasks.create_task(every(0.25, partial(_sweep, sweeper.sweep_due)))
        tasks.create_task(every(1, lobby.refresh))
        tasks.create_task(every(2, hub.current().repair))
        tasks.create_task(every(2, finish_interrupted))
        tasks.create_task(every(2, catch_up))
        tasks.create_task(every(0.2, catch_up_without_redis))


def is_serving() -> bool:
    """Whether moves are being committed and deadlines served. It never waits."""
    stalled = any(monotonic() - at > _STALLED_SECONDS for at in list(_finished_at.values()))
    return not (stalled or db_unwritable.is_set() or batches.is_stuck())


async def _sweep(work: Callable[[], None]) -> None:
    # A gap in the sweeps is an outage. So time in which people can't move is charged to nobody.
    if not (database.is_swamped() or batches.is_stuck()):
        await database.run_in_background(work)
    if work in _finished_at:
        _finished_at[work] = monotonic()


async def beat() -> None:
    def write_and_read() -> tuple[bool, bool, dict[UUID, str]]:
        me = hub.PROCESS_ID
        return connections.beat(me), connections.is_only_process(me), connections.revoked(me)

    try:
        known, hub.current().alone, revoked = await database.run_in_background(write_and_read)
    except database.Unavailable:
        db_unwritable.set()
        raise
    db_unwritable.clear()
    _finished_at[beat] = monotonic()
    if known and not revoked:
        return
    for consumer in table.open_sockets():
        if not known:
            consumer.registered = False
        if consumer.id in revoked:
            await consumer.end(Refusal("forbidden", revoked[consumer.id]))


async def finish_interrupted() -> None:
    """Record the arrivals and departures that happened while the database was away."""
    await table.finish_departures()
    await asyncio.gather(*(each.register() for each in table.open_sockets() if not each.registered))


async def catch_up() -> None:
    """Resend any state that a room has missed."""
    rooms = {room.name: room for room in hub.current().rooms.values() if type(room) is TableRoom}
    if rooms:
        stored = await database.run(load.revisions, list(rooms))
        behind = [code for code, row in stored.items() if rooms[code].is_behind(row["version"])]
        await asyncio.gather(*(rooms[code].reload() for code in behind))


async def catch_up_without_redis() -> None:
    """Other processes' moves are then heard of only through the database."""
    if redis_status.is_down():
        await catch_up()
