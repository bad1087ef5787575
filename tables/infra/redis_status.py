"""Whether Redis answers. While it does not, everything that would wait for it goes without.

So a frozen Redis costs one timeout, and not one at every move. A thread watches for its return.
"""

import logging
from threading import Lock, Thread
from time import sleep

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

from tables.infra.availability import Availability

TIMEOUT_SECONDS = 1
_PROBE_EVERY_SECONDS = 0.25

_redis = Availability("Redis")
_probing = Lock()


def client(url: str) -> redis.Redis:
    """One whose every wait has a deadline."""
    return redis.Redis.from_url(
        url,
        socket_timeout=TIMEOUT_SECONDS,
        socket_connect_timeout=TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),
        decode_responses=True,
    )


def is_down() -> bool:
    return _redis.is_down


def failed(fault: BaseException) -> None:
    """Report a fault. A timeout is an outage, since trying again would cost as long again."""
    if isinstance(fault.__cause__ or fault, redis.TimeoutError):
        _redis.failed(fault)
    if settings.REDIS_URL and _probing.acquire(blocking=False):
        Thread(target=_probe, name="redis-probe", daemon=True).start()


def _probe() -> None:
    with client(settings.REDIS_URL) as link:
        while True:
            try:
                # A write, since a full or read-only Redis still answers PING.
                link.set("euchre:probe", "", px=1000)
            except redis.RedisError as fault:
                _redis.failed(fault)
                sleep(_PROBE_EVERY_SECONDS)
            else:
                _probing.release()
                _redis.answered()
                return


class ReportInstead(logging.Filter):
    """For a library that logs a traceback at every try: report the fault, and drop the line."""

    def filter(self, record: logging.LogRecord) -> bool:
        carried = [*(record.exc_info or ()), *(record.args or ())]
        faults = [each for each in carried if isinstance(each, redis.RedisError | OSError)]
        if faults:
            failed(faults[0])
        return not faults
