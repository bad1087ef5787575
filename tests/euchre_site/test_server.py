"""The server's limits rest on private names of daphne and Twisted. Each is tried here on a real
connection, so that a test fails when one of those names goes."""

import json
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from tests.support.process import LOOPBACK, Process, free_port, wait_until

WAIT_SECONDS = 30


class BareServer(Process):
    def __init__(self, folder):
        self.port = free_port()
        command = [sys.executable, Path(__file__).with_name("bare_server.py"), self.port]
        super().__init__("bare-server", command, folder)

    def is_ready(self):
        return "ready" in self.log_since_start

    def ask(self, method="GET", path="/", body=None):
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=WAIT_SECONDS)) as connection:
            connection.request(method, path, body)
            answer = connection.getresponse()
            return answer.status, answer.read().decode()

    def report(self, name):
        return json.loads(self.ask()[1])[name]

    def socket(self, path, **options):
        tcp = socket.create_connection((LOOPBACK, self.port))
        return connect(f"ws://{LOOPBACK}{path}", sock=tcp, close_timeout=1, **options)


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    server = BareServer(tmp_path_factory.mktemp("bare"))
    server.start()
    yield server
    server.stop()


def echoes(connection):
    connection.send("Hello")
    return connection.recv(WAIT_SECONDS) == "Hello"


def test_every_method_that_we_override_is_still_there_to_override(bare):
    assert bare.report("not_overrides") == []


def test_a_socket_that_stops_reading_is_dropped_and_its_neighbour_is_not(bare):
    with bare.socket("/echo") as neighbour, bare.socket("/sends-too-much", max_queue=1):
        # Sooner than unanswered pings would close it.
        wait_until(lambda: "/sends-too-much" in bare.report("closed"), "the drop", timeout=14)
        assert echoes(neighbour)


def test_a_socket_that_sends_faster_than_it_is_answered_is_dropped(bare):
    with bare.socket("/never-reads") as flooder, pytest.raises(ConnectionClosedError):
        for _ in range(2001):
            flooder.send("Hello")
        flooder.recv(14)


def test_a_huge_frame_ends_its_socket(bare):
    with bare.socket("/echo") as connection, pytest.raises(ConnectionClosedError):
        connection.send("x" * 70_000)
        connection.recv(WAIT_SECONDS)


def test_a_huge_body_is_refused_before_the_site_sees_it(bare):
    status, text = bare.ask("POST", "/api/v1/me/", bytes(6_000_000))
    assert status == 413 and "5 MB" in json.loads(text)["message"]
    assert bare.ask("POST", "/upload/", bytes(6_000_000)) == (413, "GET")


def test_a_download_that_nobody_reads_is_dropped(bare):
    with socket.create_connection((LOOPBACK, bare.port)) as idle:
        idle.sendall(b"GET /endless-download HTTP/1.1\r\nHost: test\r\n\r\n")
        wait_until(lambda: "/endless-download" in bare.report("closed"), "the drop", timeout=14)


def test_a_socket_lets_go_of_the_request_that_opened_it(bare):
    with bare.socket("/long-lived") as connection:
        wait_until(lambda: "/long-lived" not in bare.report("requests"), "it to be freed", 10)
        assert echoes(connection)


def test_stopping_cancels_what_is_running(tmp_path):
    server = BareServer(tmp_path)
    server.start()
    with server.socket("/never-reads"):
        server.stop()
    assert "cancelled /never-reads" in server.log
