"""What one connection does when Postgres is slow, or silent."""

import psycopg
import pytest

from tables.infra.postgres import connection
from tables.infra.postgres.connection import Connection, NoAnswer
from tests.support.proxy import Proxy
from tests.support.services import PgBouncer, Postgres


@pytest.fixture(scope="module")
def pooler():
    with Postgres() as postgres, PgBouncer(postgres) as pgbouncer:
        yield pgbouncer


@pytest.fixture
def proxy(pooler, monkeypatch):
    monkeypatch.setattr(connection, "_QUIET_SECONDS", 0.2)
    monkeypatch.setattr(Connection, "has_deadlines", True)
    # The rest of the tests keep their connections.
    monkeypatch.setattr(Connection, "_condemned_at", Connection._condemned_at)
    with Proxy(pooler.port) as proxy:
        yield proxy


def connect(proxy):
    return Connection.connect(Postgres.url_at(proxy.port))


def test_a_slow_statement_is_not_taken_for_a_silent_link(proxy):
    with connect(proxy) as slow:
        assert slow.execute("SELECT 7, pg_sleep(1.5)").fetchone()[0] == 7
    assert Connection._last_check.at_work


def test_one_silent_link_condemns_those_as_old_and_no_newer_one(proxy):
    with connect(proxy) as first, connect(proxy) as second:
        proxy.silence()
        with pytest.raises(NoAnswer):
            first.execute("SELECT 1")
        check = Connection._last_check
        with pytest.raises(NoAnswer):
            second.execute("SELECT 1")
        assert Connection._last_check is check
    with connect(proxy) as new:
        assert new.execute("SELECT 1").fetchone() == (1,)


def test_a_command_has_no_deadline_and_a_server_has(proxy, monkeypatch):
    limits = "SELECT current_setting('lock_timeout'), current_setting('statement_timeout')"
    with connect(proxy) as server:
        assert server.execute(limits).fetchone() == ("5s", "30s")
    monkeypatch.setattr(Connection, "has_deadlines", False)
    with connect(proxy) as command:
        assert command.execute(limits).fetchone() == ("0", "0")


def test_a_process_frozen_in_a_transaction_loses_its_locks(proxy, monkeypatch):
    monkeypatch.setitem(connection.SESSION_SETTINGS, "idle_in_transaction_session_timeout", "1s")
    with connect(proxy) as frozen, connect(proxy) as other:
        frozen.execute("BEGIN; SELECT pg_advisory_xact_lock(1)")
        other.execute("SELECT pg_advisory_xact_lock(1)")
        with pytest.raises(psycopg.Error):
            frozen.commit()
