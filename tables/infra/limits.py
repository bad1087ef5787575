"""Limits, each set well above real use. EUCHRE_RATE_LIMITS=off lifts those on rates and counts."""

import time
from functools import cache
from typing import Any

from django.conf import settings
from limits import RateLimitItem
from limits.errors import StorageError
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter

from tables.infra import redis_status
from tables.infra.refusals import Refusal

MESSAGES_A_SECOND = 20
MESSAGES_AT_ONCE = 60
ANONYMOUS_SOCKETS_AN_ADDRESS = 100


@cache
def _limiter() -> FixedWindowRateLimiter:
    config: dict[str, Any] = settings.TABLES_LIMIT_STORAGE
    storage = storage_from_string(config["URL"], wrap_exceptions=True, **config["OPTIONS"])
    return FixedWindowRateLimiter(storage)


@cache
def _in_this_process() -> FixedWindowRateLimiter:
    """Counts while Redis is away, so that an outage lifts no limit."""
    return FixedWindowRateLimiter(storage_from_string("memory://"))


def spend(limit: RateLimitItem, *key: object, message: str) -> None:
    """Count one use against a rate that all web processes share."""
    if not settings.RATE_LIMITS:
        return
    key_parts = list(map(str, key))
    try:
        limiter = _in_this_process() if redis_status.is_down() else _limiter()
        allowed = limiter.hit(limit, *key_parts)
    except StorageError as fault:
        redis_status.failed(fault.storage_error)
        allowed = _in_this_process().hit(limit, *key_parts)
    if not allowed:
        raise Refusal("rate_limited", message)


def check_count(count: int, limit: int, message: str) -> None:
    """Refuse one more, when there are `count` already."""
    if settings.RATE_LIMITS and count >= limit:
        raise Refusal("rate_limited", message)


class MessageBudget:
    """One socket's messages. It is checked for every frame, so it stays out of Redis."""

    __slots__ = ("_at", "_left")

    def __init__(self) -> None:
        self._left = float(MESSAGES_AT_ONCE)
        self._at = time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self._left = min(self._left + (now - self._at) * MESSAGES_A_SECOND, MESSAGES_AT_ONCE)
        self._at = now
        if self._left < 1 and settings.RATE_LIMITS:
            message = f"Slow down: at most {MESSAGES_A_SECOND} messages a second."
            raise Refusal("rate_limited", message)
        self._left -= 1

    def refund(self) -> None:
        """A move that was made costs nothing, so a program may play as fast as the bots do."""
        self._left += 1
