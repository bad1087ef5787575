"""Runs a job again and again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from tables.infra import database

logger = logging.getLogger(__name__)


async def every(seconds: float, job: Callable[[], Awaitable[object]]) -> None:
    """Run the job with this long a rest in between, until cancelled."""
    while True:
        try:
            with suppress(database.Unavailable):
                await job()
        except Exception:
            logger.exception("A periodic job failed")
        await asyncio.sleep(seconds)
