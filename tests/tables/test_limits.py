"""Each limit, on a server that has them on. Every test is a visitor of its own behind a proxy."""

import itertools

import pytest
from websockets.exceptions import ConnectionClosed

from tables.domain import presence
from tables.infra import limits
from tables.services import hosting
from tables.sockets import chat
from tests.support.client import Client, Refused, finished, play
from tests.support.server import Server

_addresses = (f"203.0.113.{host}" for host in itertools.count(1))


@pytest.fixture(scope="module")
def limited():
    with Server(env={"EUCHRE_RATE_LIMITS": "on"}) as server:
        yield server


@pytest.fixture
def ada(limited):
    with Client(limited.url) as ada:
        yield ada


def test_a_program_that_plays_flat_out_is_never_slowed(ada):
    table = ada.connect(ada.make_table())
    table.start()
    assert finished(play(table))


def test_a_flood_is_refused_and_the_socket_stays_open(ada):
    table = ada.connect(ada.make_table())
    for _ in range(5 * limits.MESSAGES_AT_ONCE):
        table.send("ping")
    answers = [table.receive() for _ in range(5 * limits.MESSAGES_AT_ONCE)]
    assert {answer["type"] for answer in answers[: limits.MESSAGES_AT_ONCE]} == {"pong"}
    assert "rate_limited" in [answer.get("code") for answer in answers]


def test_chat_is_limited_in_length_and_in_rate(ada):
    table = ada.connect(ada.make_table())
    table.send("chat", text="x" * (chat.LENGTH + 1))
    assert str(chat.LENGTH) in table.receive("error")["message"]
    for _ in range(chat.LINES.amount):
        table.send("chat", text="x" * chat.LENGTH)
        table.receive("chat")
    table.send("chat", text="one more")
    assert table.receive("error")["code"] == "rate_limited"


def test_a_frame_far_past_the_limit_is_cut_off(ada):
    table = ada.connect(ada.make_table())
    with pytest.raises(ConnectionClosed):
        table.connection.send("x" * 500_000)
        table.receive()


def test_a_players_sockets_are_limited(ada):
    code = ada.make_table()
    for _ in range(presence.SOCKETS_A_PLAYER):
        ada.connect(code)
    with pytest.raises(Refused, match="rate_limited"):
        ada.connect(code)


def test_a_players_open_tables_are_limited(ada):
    for _ in range(hosting.TABLES_A_PLAYER):
        ada.make_table()
    refusal = ada.expect(429, "POST", "/api/v1/tables/", json={"seats": ["open"] * 4})
    assert refusal["code"] == "rate_limited"


def test_new_guests_are_limited_by_the_visitors_address_and_not_the_proxys(limited):
    def new_guest(address):
        headers = {"X-Forwarded-For": address}
        return Client(limited.url, None).post("/api/v1/guests/", json={}, headers=headers)

    club = next(_addresses)
    assert {new_guest(club).status_code for _ in range(120)} == {201}
    assert new_guest(club).json()["code"] == "rate_limited"
    assert new_guest(f"{next(_addresses)}, {club}").status_code == 429
    assert new_guest(next(_addresses)).status_code == 201
