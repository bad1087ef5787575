import gc
import os
from datetime import UTC, datetime

import pytest

from tests.support.in_process import chosen_services
from tests.support.server import Server


def pytest_configure():
    """Python's usual pace of looking for garbage costs a run about a tenth of its time."""
    gc.set_threshold(50_000, 10, 10)


def pytest_collection_finish():
    gc.freeze()


# Few files need these two, and a server left idle for a whole run costs more than ten starts.
@pytest.fixture(scope="module")
def embedded():
    """`euchre serve` with no settings. It is shared: a test that stops a server makes its own."""
    with Server() as server:
        yield server


@pytest.fixture(scope="module")
def production():
    """`euchre serve` and `euchre worker` on Postgres and Redis, shared likewise."""
    with Server(production=True) as server:
        yield server


@pytest.fixture(params=["embedded", "production"])
def server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def django_services():
    """Runs the Postgres and Redis that the test settings name, if they name any."""
    with chosen_services() as services:
        yield services


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings, django_services):
    """pytest-django asks for this just before it makes the test database."""


@pytest.fixture(autouse=True)
def commits_inside_a_test(monkeypatch):
    """Most tests are one transaction that is rolled back. What waits for a commit runs as it would
    without that one: at once, or when the outermost block inside it ends."""
    from django.db import transaction

    def only_the_tests_own(connection):
        blocks = connection.atomic_blocks
        return blocks and all(block._from_testcase for block in blocks)

    def run_waiting(connection):
        while only_the_tests_own(connection) and connection.run_on_commit:
            connection.run_on_commit.pop(0)[1]()

    def and_then_run_waiting(function):
        def wrapped(*args, **options):
            function(*args, **options)
            run_waiting(transaction.get_connection())

        return wrapped

    for owner, name in (transaction, "on_commit"), (transaction.Atomic, "__exit__"):
        monkeypatch.setattr(owner, name, and_then_run_waiting(getattr(owner, name)))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        for name, value in getattr(item, "funcargs", {}).items():
            if isinstance(value, Server):
                for process in value.processes:
                    report.sections.append((f"{name}: {process.name}", process.log[-4000:]))
    return _fail_if_skipped(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


def _fail_if_skipped(report):
    strict = os.environ.get("EUCHRE_TEST_SKIPS") == "fail"
    if strict and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"EUCHRE_TEST_SKIPS=fail allows no skip. {report.longrepr[-1]}"
    return report


@pytest.fixture
def clock(monkeypatch):
    """Stops the server's time, for the test to move on."""
    from tests.tables.party import Clock

    clock = Clock(datetime.now(UTC))

    class AnyDatetime(type):
        def __instancecheck__(cls, value):
            return isinstance(value, datetime)

    class Stopped(metaclass=AnyDatetime):
        now = staticmethod(lambda tz=None: clock.now)

    monkeypatch.setattr("django.utils.timezone.datetime", Stopped)
    monkeypatch.setattr("tables.store.clock.now", lambda: clock.now)
    monkeypatch.setattr("tables.store.clock.synchronize", lambda: None)
    return clock


@pytest.fixture
def lost_tasks(monkeypatch):
    """The bot turns that were enqueued. No worker hears of them."""
    lost = []
    monkeypatch.setattr("bots.tasks.play_turns.delay", lambda *turn: lost.append(turn))
    monkeypatch.setattr("bots.tasks.play_paced_turn.delay", lambda *turn: lost.append(turn))
    return lost
