"""What every web process does on a schedule. Each job is safe to run in many at once."""

import asyncio

import tables
from euchre_site.clubs.nights import pace
from euchre_site.clubs.schedule import reminders, weekly
from euchre_site.clubs.table import counting, playing
from euchre_site.daily import services as daily
from euchre_site.history import ledger
from euchre_site.notifications import presence, sockets
from euchre_site.startup import cleanup
from tables.infra import database
from tables.infra.scheduler import every


async def run() -> None:
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(tables.run_heartbeat())
        tasks.create_task(every(2, lambda: database.run_in_background(ledger.count_overdue)))
        tasks.create_task(every(presence.RENEW_EVERY_SECONDS, sockets.keep_up))
        tasks.create_task(every(300, cleanup.catch_up))
        tasks.create_task(every(2, lambda: database.run_in_background(daily.score_finished)))
        tasks.create_task(every(2, lambda: database.run_in_background(pace.keep_up)))
        tasks.create_task(every(2, lambda: database.run_in_background(counting.count_ended)))
        tasks.create_task(every(60, lambda: database.run_in_background(playing.close_forgotten)))
        tasks.create_task(every(30, lambda: database.run_in_background(weekly.catch_up)))
        tasks.create_task(every(30, lambda: database.run_in_background(reminders.send_due)))
