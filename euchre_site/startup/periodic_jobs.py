"""What every web process does on a schedule. Each job is safe to run in many at once."""

import asyncio

import tables
from euchre_site.daily import services as daily
from euchre_site.history import ledger
from euchre_site.startup import cleanup
from tables.infra import database
from tables.infra.scheduler import every


async def run() -> None:
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(tables.run_heartbeat())
        tasks.create_task(every(2, lambda: database.run_in_background(ledger.count_overdue)))
        tasks.create_task(every(300, cleanup.catch_up))
        tasks.create_task(every(2, lambda: database.run_in_background(daily.score_finished)))
