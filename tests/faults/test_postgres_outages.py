"""A whole site, behind PgBouncer, whose Postgres stops answering."""

import re
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from celery import Celery
from django.conf import settings

from tests.faults.test_troubles import at_my_turn
from tests.support.audit import movers, replay
from tests.support.client import Client, Refused, cautious, finished, play
from tests.support.process import wait_until
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.services import PgBouncer, Postgres


@pytest.fixture(scope="module")
def site():
    server = Server(production=True)
    with PgBouncer(server.postgres) as pooler, Proxy(pooler.port) as server.proxy:
        server.env["DATABASE_URL"] = Postgres.url_at(server.proxy.port)
        with server:
            yield server


def health(client):
    return client.get("/healthz").status_code


def outage_lines(process, since):
    return re.findall("The database is (away|back)", process.log[since:])


def wait_for_calm(site):
    [web] = site.webs
    wait_until(lambda: outage_lines(web, 0)[-1:] != ["away"], "the outage's last line")
    return len(web.log)


def test_a_match_is_played_and_counted_behind_pgbouncer(site):
    with Client(site.url) as ada:
        table = ada.connect(ada.make_table(rules={"target": 3}))
        match = table.start()["match"]
        assert finished(play(table))
        replay(ada.record(match))
        wait_until(lambda: ada.get("/api/v1/matches/").json()["results"], "the match's count")
    assert "database is away" not in site.log and "Traceback" not in site.log


def test_when_the_open_links_go_silent_moves_pages_and_bots_go_on_over_new_ones(site):
    [web], [worker] = site.webs, site.workers
    with Client(site.url) as ada, ThreadPoolExecutor(4) as threads:
        table = at_my_turn(ada)
        logged = wait_for_calm(site)
        site.proxy.silence()
        pages = [threads.submit(ada.get, "/api/v1/me/") for _ in range(4)]
        table.move(cautious(table.view))
        assert {page.result().status_code for page in pages} <= {200, 503}

        def worker_plays_a_match():
            short = ada.connect(ada.make_table(rules={"target": 1}))
            match = short.start()["match"]
            play(short)
            return "bot" in set().union(*movers(ada.record(match)))

        wait_until(worker_plays_a_match, "the worker to play again")
    wait_for_calm(site)
    assert outage_lines(web, logged) == ["away", "back"]
    assert "Traceback" not in web.log + worker.log


def test_while_postgres_is_frozen_everyone_is_told_and_the_log_has_two_lines(site):
    [web], [worker] = site.webs, site.workers
    with Client(site.url) as ada, ThreadPoolExecutor(3) as threads:
        table = at_my_turn(ada)
        seq, move = table.state["seq"], cautious(table.view)
        logged = wait_for_calm(site)
        visitor, cookie = Client(site.url, None), {"Cookie": f"sessionid={'a' * 32}"}
        worker_logged = len(worker.log)
        site.postgres.freeze()
        try:
            with Celery(broker=site.redis.url, set_as_current=False, fixups=[]) as sender:
                sender.conf.task_default_queue = settings.CELERY_TASK_DEFAULT_QUEUE
                for _ in range(3):
                    sender.send_task("euchre_site.history.tasks.count_ended")
            asked = [
                threads.submit(ada.get, "/api/v1/me/"),
                threads.submit(visitor.get, "/api/v1/me/", headers=cookie),
                threads.submit(visitor.get, "/", headers=cookie),
            ]
            with pytest.raises(Refused, match="unavailable"):
                table.move(move)
            by_token, by_cookie, page = answers = [each.result() for each in asked]
            assert [each.status_code for each in answers] == [503] * 3
            assert by_token.json()["code"] == by_cookie.json()["code"] == "unavailable"
            assert "reach its database" in page.text
            wait_until(lambda: health(ada) == 503, "/healthz to say so")
            wait_until(lambda: outage_lines(worker, 0)[-1:] == ["away"], "the worker to say so")
        finally:
            site.postgres.thaw()
        wait_until(lambda: health(ada) == 200, "/healthz to recover")
        # The refused move was already on its way, so Postgres may have made it as it thawed.
        table = ada.connect(table.state["table"]["code"])
        if table.state["seq"] == seq:
            table.move(move)
    wait_for_calm(site)
    assert outage_lines(web, logged) == ["away", "back"]
    assert len(web.log[logged:].splitlines()) == 2
    assert "Traceback" not in worker.log and outage_lines(worker, worker_logged).count("away") <= 1


def test_a_move_that_waits_on_a_lock_is_refused_while_healthz_answers(site):
    with Client(site.url) as ada:
        table = at_my_turn(ada)
        with psycopg.connect(site.postgres.url) as holder:
            holder.execute("LOCK TABLE tables_move, tables_process")
            with pytest.raises(Refused, match="unavailable"):
                table.move(cautious(table.view))
            wait_until(lambda: health(ada) == 503, "/healthz to say so")
        wait_until(lambda: health(ada) == 200, "/healthz to recover")
        table.move(cautious(table.view))
