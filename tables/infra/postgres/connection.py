"""A connection that does not wait for ever on a Postgres that has stopped answering.

TCP's own timeouts are not enough, since a proxy or a frozen server's kernel goes on acknowledging.
Nor is a plain time limit, which would take a slow statement for a dead link. So a connection that
has heard nothing for a while opens another, and asks whether Postgres is working on its statement.
"""

from collections.abc import Generator
from dataclasses import dataclass
from math import inf
from threading import Lock
from time import monotonic
from typing import Any, ClassVar, Self

import psycopg

# These are set after connecting, because PgBouncer refuses them as start-up options.
# A process that freezes in a transaction would otherwise hold its table for ever.
SESSION_SETTINGS = {"idle_in_transaction_session_timeout": "4s"}
# The wait for a lock outlasts a frozen transaction.
_SERVER_DEADLINES = {"lock_timeout": "5s", "statement_timeout": "30s"}

_QUIET_SECONDS = 1.5
# For a new connection, and for its first answer. psycopg allows no shorter a wait to connect.
_OPENING_SECONDS = 2
# An answer that was sent just before the check needs this long to arrive.
_IN_FLIGHT_SECONDS = 0.3
# Longer than an attempt to connect, so that one failure is remembered until the next.
_FAILURE_REMEMBERED_SECONDS = 4

_AT_WORK = """
    SELECT pid FROM pg_stat_activity
    WHERE usename = session_user AND pid <> pg_backend_pid()
    AND wait_event_type IS DISTINCT FROM 'Client'
"""


class NoAnswer(psycopg.OperationalError):
    pass


@dataclass(frozen=True)
class _Check:
    began: float = -inf
    ended: float = -inf
    at_work: frozenset[int] = frozenset()
    """The ids of the server's processes that were busy. None were, if it did not answer."""


class Connection(psycopg.Connection[Any]):
    has_deadlines: ClassVar[bool] = False
    _condemned_at: ClassVar[float] = -inf
    _refused_at: ClassVar[float] = -inf
    _last_check: ClassVar[_Check] = _Check()
    _checking: ClassVar[Lock] = Lock()

    _address: tuple[str, dict[str, Any]]
    _opened_at = inf
    # Asked of the server, since the id that a pooler announces is made up.
    _server_pid: int | None = None

    @classmethod
    def connect(cls, conninfo: str = "", **options: Any) -> Self:
        settings = SESSION_SETTINGS | (_SERVER_DEADLINES if cls.has_deadlines else {})
        calls = [f"set_config('{name}', '{value}', false)" for name, value in settings.items()]
        first = f"SELECT {', '.join(['pg_backend_pid()', *calls])}"
        connection, rows = cls._open(conninfo, options, first)
        connection._server_pid = rows[0][0]
        connection._address, connection._opened_at = (conninfo, options), monotonic()
        return connection

    @classmethod
    def _open(cls, conninfo: str, options: dict[str, Any], query: str) -> tuple[Self, list[Any]]:
        """A new connection, and its answer to a first query."""
        connection = None
        try:
            connection = super().connect(conninfo, **options | {"autocommit": True})
            rows = connection.execute(query).fetchall()
        except psycopg.Error:
            Connection._refused_at = monotonic()
            if connection:
                connection.close()
            raise
        Connection._refused_at = -inf
        return connection, rows

    @classmethod
    def is_unreachable(cls) -> bool:
        """Whether the last attempt to connect failed, a moment ago."""
        return monotonic() < cls._refused_at + _FAILURE_REMEMBERED_SECONDS

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        """psycopg makes every exchange with the server through this."""
        return super().wait(self._watched(gen) if self.has_deadlines else gen, *args, **kwargs)

    def _watched(self, exchange: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        self._end_if_condemned()
        heard_at = monotonic()
        try:
            wanted = next(exchange)
            while True:
                # While the socket is not ready, psycopg says so ten times a second.
                ready = yield wanted
                if ready or self._is_at_work(heard_at):
                    heard_at = monotonic()
                wanted = exchange.send(ready)
        except StopIteration as done:
            return done.value

    def _is_at_work(self, heard_at: float) -> bool:
        """True if Postgres has just said so, and false if it is too soon to tell. Else raises."""
        self._end_if_condemned()
        now, check = monotonic(), Connection._last_check
        if self._server_pid is None:
            if now > heard_at + _OPENING_SECONDS:
                self._end()
        elif check.began < heard_at + _QUIET_SECONDS:
            if now > heard_at + _QUIET_SECONDS:
                self._check()
        elif self._server_pid in check.at_work:
            return True
        elif now > check.ended + _IN_FLIGHT_SECONDS:
            # Whatever silenced this one has silenced those as old, so none is waited out in turn.
            Connection._condemned_at = check.began
            self._end()
        return False

    def _check(self) -> None:
        """One thread asks, and all that are waiting use the answer."""
        if not self._checking.acquire(blocking=False):
            return
        began, rows = monotonic(), list[Any]()
        conninfo, options = self._address
        try:
            options = options | {"connect_timeout": _OPENING_SECONDS}
            other, rows = self._open(conninfo, options, _AT_WORK)
            other.close()
        except psycopg.Error:
            pass
        finally:
            Connection._last_check = _Check(began, monotonic(), frozenset(pid for (pid,) in rows))
            self._checking.release()

    def _end_if_condemned(self) -> None:
        if self._opened_at < Connection._condemned_at:
            self._end()

    def _end(self) -> None:
        self.pgconn.finish()
        raise NoAnswer("Postgres has stopped answering.")
