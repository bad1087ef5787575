"""What every web process does on a schedule. Each job is safe to run in many at once."""

import asyncio

from euchre_site.history import ledger
from euchre_site.startup import cleanup
from tables import database, heartbeat


async def run() -> None:
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(heartbeat.run())
        tasks.create_task(heartbeat.every(2, lambda: database.run_aside(ledger.count_overdue)))
        tasks.create_task(heartbeat.every(300, lambda: database.run_aside(cleanup.delete_expired)))
