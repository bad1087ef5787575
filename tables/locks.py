"""A table's lock. It queues writers, so that they don't each hold a database connection while
they wait. Correctness never rests on it: the database orders the writes in any case."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from threading import Lock
from typing import Protocol
from weakref import WeakValueDictionary

import redis
from django.conf import settings
from django.utils.module_loading import import_string
from redis.backoff import NoBackoff
from redis.retry import Retry

EXPIRY_SECONDS = 2.0
# The one name that is not a table's code.
QUICK_MATCH = "quick-match"


class Locks(Protocol):
    def hold(self, code: str) -> AbstractContextManager[object]: ...


class ProcessLocks:
    def __init__(self) -> None:
        self._held: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        self._guard = Lock()

    def hold(self, code: str) -> AbstractContextManager[object]:
        with self._guard:
            return self._held.setdefault(code, Lock())


class RedisLocks:
    def __init__(self, url: str) -> None:
        self._redis = redis.Redis.from_url(
            url, socket_timeout=1, socket_connect_timeout=1, retry=Retry(NoBackoff(), 1)
        )

    @contextmanager
    def hold(self, code: str) -> Iterator[None]:
        lock = self._redis.lock(
            f"euchre:lock:{code}",
            timeout=EXPIRY_SECONDS,
            sleep=0.005,
            blocking_timeout=EXPIRY_SECONDS + 0.5,
        )
        held = False
        # Play goes on while Redis is away, and when the lock has expired under its holder.
        with suppress(redis.RedisError):
            held = lock.acquire()
        try:
            yield
        finally:
            if held:
                with suppress(redis.RedisError):
                    lock.release()


@cache
def _locks() -> Locks:
    config = settings.TABLES_LOCKS
    locks: Locks = import_string(config["BACKEND"])(**config.get("OPTIONS", {}))
    return locks


def hold(code: str) -> AbstractContextManager[object]:
    return _locks().hold(code)
