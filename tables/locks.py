"""A table's lock. It queues writers, so that they don't each hold a database connection while
they wait. Correctness never rests on it: the database orders the writes in any case."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from secrets import token_hex
from threading import Lock
from time import monotonic, sleep
from typing import Protocol
from weakref import WeakValueDictionary

import redis
from django.conf import settings
from django.utils.module_loading import import_string
from redis.connection import ConnectionInterface

EXPIRY_SECONDS = 2.0
# The one name that is not a table's code.
QUICK_MATCH = "quick-match"
_RELEASE_IF_OURS = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end"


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
    """Unlike redis-py's own lock, this does not wait to hear that it has been released."""

    def __init__(self, url: str) -> None:
        self._pool = redis.ConnectionPool.from_url(url, socket_timeout=1, socket_connect_timeout=1)
        # Each of these has the answer to its last release still to be read.
        self._idle: list[ConnectionInterface] = []

    @contextmanager
    def hold(self, code: str) -> Iterator[None]:
        key, token, line = f"euchre:lock:{code}", token_hex(8), None
        # Play goes on while Redis is away, and when the lock has expired under its holder.
        with suppress(redis.RedisError):
            line = self._acquire(key, token)
        try:
            yield
        finally:
            if line:
                with suppress(redis.RedisError):
                    line.send_command("EVAL", _RELEASE_IF_OURS, 1, key, token)
                    self._idle.append(line)

    def _acquire(self, key: str, token: str) -> ConnectionInterface:
        line, too_late = self._connection(), monotonic() + EXPIRY_SECONDS + 0.5
        while True:
            line.send_command("SET", key, token, "NX", "PX", int(1000 * EXPIRY_SECONDS))
            if line.read_response() or monotonic() > too_late:
                return line
            sleep(0.005)

    def _connection(self) -> ConnectionInterface:
        try:
            line = self._idle.pop()
            line.read_response()
        except (IndexError, redis.RedisError):
            line = self._pool.connection_class(**self._pool.connection_kwargs)
        return line


@cache
def _locks() -> Locks:
    config = settings.TABLES_LOCKS
    locks: Locks = import_string(config["BACKEND"])(**config.get("OPTIONS", {}))
    return locks


def hold(code: str) -> AbstractContextManager[object]:
    return _locks().hold(code)
