"""Locks by name, shared by every process. They let writers take turns, rather than each do work
that only one can commit. Correctness never rests on them: the database orders the writes."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from secrets import token_hex
from threading import Lock
from time import monotonic, sleep
from typing import Protocol

import redis
from django.conf import settings
from django.utils.module_loading import import_string

from tables.infra import redis_status

EXPIRY_SECONDS = 2.0
# Whoever has waited this long goes ahead without the lock.
PATIENCE_SECONDS = EXPIRY_SECONDS + 0.5
POLL_SECONDS = 0.003

_PREFIX = "euchre:lock:"
_ACQUIRE = """
local taken = {}
for _, key in ipairs(KEYS) do
    if redis.call('set', key, ARGV[1], 'NX', 'PX', ARGV[2]) then taken[#taken + 1] = key end
end
return taken"""
_RELEASE = """
for _, key in ipairs(KEYS) do
    if redis.call('get', key) == ARGV[1] then redis.call('del', key) end
end"""


class Locks(Protocol):
    def acquire(self, names: Collection[str], token: str) -> Collection[str]:
        """Take those that are free, without waiting, and say which they were."""

    def release(self, names: Collection[str], token: str) -> None: ...


class ProcessLocks:
    def __init__(self) -> None:
        self._held: set[str] = set()
        self._guard = Lock()

    def acquire(self, names: Collection[str], token: str) -> Collection[str]:
        with self._guard:
            free = set(names) - self._held
            self._held |= free
        return free

    def release(self, names: Collection[str], token: str) -> None:
        with self._guard:
            self._held.difference_update(names)


class RedisLocks:
    """Unlike redis-py's own lock, this takes any number in one round trip."""

    def __init__(self, url: str) -> None:
        self._redis = redis_status.client(url)

    def acquire(self, names: Collection[str], token: str) -> Collection[str]:
        taken = self._run(_ACQUIRE, names, token, str(int(1000 * EXPIRY_SECONDS)))
        # Play goes on while Redis is away.
        return names if taken is None else {key.removeprefix(_PREFIX) for key in taken}

    def release(self, names: Collection[str], token: str) -> None:
        self._run(_RELEASE, names, token)

    def _run(self, script: str, names: Collection[str], *arguments: str) -> list[str] | None:
        if redis_status.is_down():
            return None
        keys = [_PREFIX + name for name in names]
        try:
            answer: list[str] = self._redis.execute_command(
                "EVAL", script, len(keys), *keys, *arguments
            )
        except redis.RedisError as fault:
            redis_status.failed(fault)
            return None
        return answer


@cache
def _locks() -> Locks:
    config = settings.TABLES_LOCKS
    locks: Locks = import_string(config["BACKEND"])(**config.get("OPTIONS", {}))
    return locks


@contextmanager
def hold_free(names: Collection[str]) -> Iterator[Collection[str]]:
    """Hold whichever of these are free just now."""
    token = token_hex(8)
    held = _locks().acquire(names, token)
    try:
        yield held
    finally:
        if held:
            _locks().release(held, token)


@contextmanager
def hold(name: str) -> Iterator[None]:
    """Wait for one lock."""
    give_up_at = monotonic() + PATIENCE_SECONDS
    while True:
        with hold_free([name]) as held:
            if held or monotonic() > give_up_at:
                yield
                return
        sleep(POLL_SECONDS)
