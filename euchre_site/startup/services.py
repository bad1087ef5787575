"""Checks that the database and Redis answer, and brings the database up to date."""

import logging
import sqlite3
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import redis
from django import db
from django.conf import settings
from django.core.management import call_command
from filelock import FileLock
from redis.backoff import NoBackoff
from redis.retry import Retry

from euchre_site.startup import schema
from euchre_site.startup.environment import BadSetting
from euchre_site.startup.schema import Schema

logger = logging.getLogger(__name__)

# Any number does, so long as every process of this product takes the same advisory lock.
_MIGRATION_LOCK = 0x65756368


def check() -> None:
    check_database()
    if settings.REDIS_URL:
        _check_redis()


def check_database() -> None:
    connection = db.connection
    try:
        if connection.vendor == "postgresql":
            # Not through the pool, which would wait and retry, and hide the reason.
            connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
        else:
            connection.ensure_connection()
    except (db.Error, sqlite3.Error, connection.Database.Error) as fault:  # type: ignore[attr-defined]
        reason = str(fault).strip().splitlines()[0]
        raise BadSetting(f"DATABASE_URL: can't open the database: {reason}") from None


def _check_redis() -> None:
    options = {"socket_connect_timeout": 3, "socket_timeout": 3, "retry": Retry(NoBackoff(), 0)}
    try:
        with redis.Redis.from_url(settings.REDIS_URL, **options) as client:
            client.ping()
    except (redis.RedisError, ValueError, TypeError) as fault:
        if not _may_come_back(fault):
            raise BadSetting(f"REDIS_URL: can't use Redis: {fault}") from None
        logger.warning("REDIS_URL: Redis does not answer, so starting without it: %s", fault)


def _may_come_back(fault: Exception) -> bool:
    """Waiting cures a Redis that is down or frozen, but not a wrong password or certificate."""
    return (
        isinstance(fault, redis.ConnectionError | redis.TimeoutError)
        and not isinstance(fault, redis.AuthenticationError)
        and not isinstance(fault.__context__, ssl.SSLCertVerificationError)
    )


def migrate() -> None:
    with _one_process_at_a_time():
        if schema.refuse(Schema.LATER) is Schema.EARLIER:
            schema.refuse_while_served()
            print("Migrating the database from an earlier version.", flush=True)
        call_command("migrate", interactive=False, verbosity=0)
        call_command("createcachetable", verbosity=0)
    db.connection.close()


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    if db.connection.vendor != "postgresql":
        with FileLock(f"{db.connection.settings_dict['NAME']}.lock"):
            yield
        return
    with db.connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        cursor.execute("SET idle_in_transaction_session_timeout = 0")
        try:
            yield
        finally:
            cursor.execute("RESET idle_in_transaction_session_timeout")
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
