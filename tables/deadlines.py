"""When the sweeper next has to look at a table. Deadlines are rows, never timers."""

from datetime import datetime, timedelta

from tables.live import Live

# A bot answers in milliseconds. After this its task is taken for lost, and sent again.
BOT_RETRY = timedelta(seconds=2)
# After this no worker is coming, and the sweeper plays the turn itself.
BOT_OVERDUE = timedelta(seconds=6)


def next_due(live: Live) -> datetime | None:
    began = live.table.turn_began_at
    return began + BOT_RETRY if began and live.bot_on_turn else None
