"""What a web process does by itself, so that nothing depends on a message having arrived."""

import asyncio
import threading

from tables.infra import database, hub
from tables.infra.refusals import Refusal
from tables.infra.scheduler import every
from tables.sockets import lobby, table
from tables.sockets.room import TableRoom
from tables.store import load
from tables.upkeep import connections, sweeper

# Set while the database refuses the beat, as it does when it is down or its disk is full.
db_unwritable = threading.Event()


async def run_heartbeat() -> None:
    """Do each job at its own pace, until cancelled."""
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(every(1, beat))
        tasks.create_task(every(2, catch_up))
        tasks.create_task(every(1, lobby.refresh))
        tasks.create_task(every(0.5, sweep))


async def sweep() -> None:
    # A gap in the sweeps is an outage, so a rush of sockets is charged to nobody's clock.
    if not database.is_swamped():
        await database.run_in_background(sweeper.sweep)


async def beat() -> None:
    def write_and_read() -> tuple[bool, bool, set[object]]:
        me = hub.PROCESS_ID
        return connections.beat(me), connections.is_only_process(me), {*connections.revoked(me)}

    try:
        known, hub.current().alone, revoked = await database.run_in_background(write_and_read)
    except database.Unavailable:
        db_unwritable.set()
        raise
    db_unwritable.clear()
    if known and not revoked:
        return
    for consumer in table.open_sockets():
        if not known:
            consumer.registered = False
        if consumer.id in revoked:
            await consumer.end(Refusal("forbidden", "You have been signed out."))


async def catch_up() -> None:
    """Finish what a fault interrupted, and resend any state that a room has missed."""
    await hub.current().resubscribe()
    await table.finish_departures()
    await asyncio.gather(*(each.register() for each in table.open_sockets() if not each.registered))
    rooms = {room.name: room for room in hub.current().rooms.values() if type(room) is TableRoom}
    if rooms:
        stored = await database.run(load.revisions, list(rooms))
        behind = [code for code, row in stored.items() if rooms[code].is_behind(row["version"])]
        await asyncio.gather(*(rooms[code].reload() for code in behind))
