"""Runs a job again and again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from tables.infra import database

logger = logging.getLogger(__name__)

_LONGEST_BACK_OFF_SECONDS = 60


async def every(seconds: float, job: Callable[[], Awaitable[object]]) -> None:
    """Run the job with this long a rest in between, until cancelled.

    A job that keeps failing rests twice as long each time. One that only finds the database away
    does not, so that it is at work again as soon as the database is.
    """
    rest = seconds
    while True:
        try:
            with suppress(database.Unavailable):
                await job()
            rest = seconds
        except Exception:
            logger.exception("A periodic job failed")
            rest = max(min(2 * rest, _LONGEST_BACK_OFF_SECONDS), seconds)
        await asyncio.sleep(rest)
