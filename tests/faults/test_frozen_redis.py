"""Redis stops answering, and keeps its connections open."""

import signal
from contextlib import contextmanager

import pytest

from tests.support.audit import movers
from tests.support.client import Client, finished, play
from tests.support.process import wait_until
from tests.support.server import Server

SHORT = {"hands": 2}


@pytest.fixture(scope="module")
def site():
    """Fresh, so that two web processes and a worker also meet an empty database together."""
    with Server(production=True, webs=2, fresh=True, env={"EUCHRE_RATE_LIMITS": "on"}) as server:
        yield server


@contextmanager
def frozen(site):
    site.redis.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        site.redis.send_signal(signal.SIGCONT)


def test_people_and_bots_play_on_and_the_outage_is_two_lines_in_the_log(site):
    web, other = site.webs
    with Client(site.url) as ada, Client(site.url, "Bo") as bo:
        code = ada.make_table(["me", "open", "easy", "easy"], rules=SHORT)
        first = ada.connect(code)
        with frozen(site):
            second = bo.connect(code, url=other.url)
            second.sit(1)
            match = first.start()["match"]
            state = play(first, second, until=lambda state: True)
            asker = (first, second)[state["seat"]]
            wait_until(lambda: all("Redis is away" in each.log for each in site.webs), "a line")
            asker.send("hint", match=match, seq=state["seq"])
            assert asker.receive("error")["code"] == "unavailable"
            assert finished(play(first, second))
            assert ada.get("/healthz").status_code == 200
            assert set().union(*movers(ada.record(match))[2:]) == {"fallback"}
        wait_until(lambda: all("Redis is back" in each.log for each in site.webs), "its return")

        def a_worker_plays():
            table = ada.connect(ada.make_table(rules={"hands": 1}))
            match = table.start()["match"]
            play(table)
            return "bot" in set().union(*movers(ada.record(match)))

        wait_until(a_worker_plays, "the worker's return")
    assert (web.log.count("Redis is away"), web.log.count("Redis is back")) == (1, 1)
    assert "Traceback" not in site.log


def test_a_redis_that_is_killed_leaves_no_traceback_in_any_log(site):
    with Client(site.url) as ada:
        table = ada.connect(ada.make_table(rules={"hands": 1}))
        site.redis.kill()
        table.start()
        assert finished(play(table))
        site.redis.start()
    assert "Traceback" not in site.log
