"""Faults short of a kill."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.audit import movers, replay
from tests.support.client import Client, cautious, finished, play
from tests.support.process import wait_until
from tests.support.server import Server

SHORT = {"target": 1}


@pytest.fixture(scope="module")
def site():
    with Server(production=True) as server:
        yield server


def at_my_turn(client, **options):
    table = client.connect(client.make_table(rules={"target": 25}, **options))
    table.start()
    play(table, until=lambda state: True)
    return table


def refused_then_made(client, table, break_it, mend_it):
    state, move = table.state, cautious(table.view)
    break_it()
    table.send("move", match=state["match"], seq=state["seq"], move=move)
    assert table.receive("error")["code"] == "unavailable"
    wait_until(lambda: client.get("/healthz").status_code == 503, "/healthz to say so")
    assert table.state["seq"] == state["seq"]
    mend_it()
    wait_until(lambda: client.get("/healthz").status_code == 200, "/healthz to recover")
    assert table.move(move)["seq"] > state["seq"]


def test_while_the_database_is_down_a_move_is_refused_and_healthz_says_so(site):
    with Client(site.url) as ada:
        refused_then_made(ada, at_my_turn(ada), site.postgres.kill, site.postgres.start)


def test_healthz_says_that_all_is_well_while_redis_is_away(site):
    with Client(site.url) as ada:
        site.redis.kill()
        try:
            at_my_turn(ada)
            assert ada.get("/healthz").status_code == 200
        finally:
            site.redis.start()


def test_a_full_disk_refuses_a_move_and_loses_nothing():
    with Server() as server, Client(server.url) as ada:
        web = psutil.Process(server.webs[0].pid)

        def room(size):
            return lambda: web.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

        refused_then_made(ada, at_my_turn(ada), room(0), room(psutil.RLIM_INFINITY))


def test_a_worker_frozen_past_its_locks_neither_stops_the_table_nor_moves_twice(site):
    [worker] = site.workers
    with Client(site.url) as ada:
        table = ada.connect(ada.make_table(["me", "easy", "easy", "easy"], rules=SHORT))
        code = table.state["table"]["code"]
        worker.send_signal(signal.SIGSTOP)
        try:
            match = table.start()["match"]
            assert site.redis.connect().set(f"euchre:lock:{code}", "frozen", px=2000)
            assert finished(play(table))
        finally:
            worker.send_signal(signal.SIGCONT)
        record = ada.record(match)
        at_my_turn(ada)
        assert ada.record(match) == record
    replay(record)
    assert set().union(*movers(record)[1:]) == {"fallback"}


def test_a_client_that_never_reads_is_dropped_while_the_others_play_on(site):
    with Client(site.url) as ada, socket.socket() as deaf:
        table = at_my_turn(ada)
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.settimeout(60)
        deaf.connect(("127.0.0.1", site.port))
        deaf.sendall(
            f"GET /ws/v1/tables/{table.state['table']['code']}/ HTTP/1.1\r\nHost: localhost\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b"101" in deaf.recv(20)

        def dropped():
            try:
                deaf.sendall(b"\x81\x81\0\0\0\0x" * 500)
            except ConnectionError:
                return True
            return False

        wait_until(dropped, "the deaf client to be dropped")
        table.move(cautious(table.view))


def test_a_body_over_the_limit_is_refused_with_the_limit(site):
    for path in ("/upload/", "/api/v1/guests/"):
        answer = Client(site.url, None).post(path, data=b" " * 6 * 2**20)
        assert answer.status_code == 413 and "5 MB" in answer.text


def test_every_socket_coming_back_at_once_finds_its_seat(site):
    people = [Client(site.url) for _ in range(25)]
    tables = [at_my_turn(person) for person in people]
    site.webs[0].kill()
    site.webs[0].start()

    def come_back(person, table):
        with person:
            sockets = [person.connect(table.state["table"]["code"]) for _ in range(4)]
            assert [each.view for each in sockets] == [table.view] * 4

    with ThreadPoolExecutor(len(people)) as threads:
        list(threads.map(come_back, people, tables))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=lambda each: each.name)
def test_a_signal_stops_each_process_cleanly(site, number):
    for process in site.processes:
        with Client(site.url) as ada, suppress(ConnectionClosed):
            at_my_turn(ada)
            logged, process.stop_signal = len(process.log), number
            # Celery's way of saying that it was interrupted is to exit with 1.
            assert process.stop() == 0 or (number == signal.SIGINT and process in site.workers)
        assert "Traceback" not in process.log[logged:]
        process.start()
