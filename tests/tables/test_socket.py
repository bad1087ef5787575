"""Bad input on a real socket."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.client import Client, play

MALFORMED = [
    "",
    "not json",
    "[]",
    "null",
    "{}",
    '{"type": 7}',
    '{"type": "dance"}',
    '{"type": "sit"}',
    '{"type": "sit", "seat": 4}',
    '{"type": "sit", "seat": true}',
    '{"type": "move", "match": "x", "seq": "0", "move": "pass"}',
    '{"type": "move", "match": "x", "seq": 0, "move": "\\ud800"}',
    # Too deep for some Pythons, and for the rest it has no seat.
    '{"type": "sit", "x": ' + "[" * 2000 + "]" * 2000 + "}",
    json.dumps({"type": "start", "padding": "x" * 5000}),
    b"\x00\x01",
]


def address(server, code):
    return f"ws://127.0.0.1:{server.port}/ws/v1/tables/{code}/"


def test_a_malformed_message_is_refused_and_the_socket_stays_open(embedded):
    with Client(embedded.url) as ada:
        table = ada.connect(ada.make_table())
        for frame in MALFORMED:
            table.connection.send(frame)
            error = table.receive("error")
            assert (error["code"], bool(error["message"])) == ("bad_message", True), frame
        assert len(table.states) == 1
        assert table.start()["table"]["status"] == "playing"


def test_a_hint_is_a_legal_move_that_is_not_made_and_only_its_asker_hears_it(server):
    with Client(server.url) as ada, Client(server.url, "Watcher") as watcher:
        code = ada.make_table()
        table, gallery = ada.connect(code), watcher.connect(code)
        table.start()
        state = play(table, until=lambda state: True)
        table.send("hint", match=state["match"], seq=state["seq"])
        hint = table.receive("hint")
        assert hint["move"] in state["view"]["legal"] and hint["reason"]
        assert table.state["seq"] == state["seq"]
        gallery.send("ping")
        while (kind := gallery.receive()["type"]) != "pong":
            assert kind == "state"


def test_a_stranger_may_watch_but_not_sit(embedded):
    with Client(embedded.url) as ada, Client(embedded.url, None) as stranger:
        gallery = stranger.connect(ada.make_table(["me", "open", "open", "open"]))
        gallery.send("sit", seat=1)
        assert gallery.receive("error")["code"] == "forbidden"


@pytest.mark.parametrize("code", ["000000000000", "nonsense"])
def test_an_unknown_table_says_so_and_closes(embedded, code):
    with connect(address(embedded, code), proxy=None) as socket:
        assert json.loads(socket.recv(10))["code"] == "not_found"
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(10)
    assert closed.value.rcvd.code == 4404


def test_a_cookie_counts_only_from_the_sites_own_pages(embedded):
    with Client(embedded.url) as ada, Client(embedded.url, None) as browser:
        code = ada.make_table(["me", "open", "open", "open"])
        token = browser.get(f"/t/{code}/").cookies["csrftoken"]
        guest = browser.post(
            "/guest/", headers={"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
        )
        cookie = {"Cookie": f"sessionid={guest.cookies['sessionid']}"}
        assert browser.connect(code, headers={**cookie, "Origin": embedded.url}).sit(1)
        with pytest.raises(InvalidStatus, match="403"):
            browser.connect(code, headers={**cookie, "Origin": "https://elsewhere.example"})
        assert ada.connect(code, headers={"Origin": "https://elsewhere.example"}).state["seat"] == 0


def test_an_unknown_token_is_refused_rather_than_seated_as_a_spectator(embedded):
    with Client(embedded.url) as ada, pytest.raises(InvalidStatus, match="403"):
        ada.connect(ada.make_table(), headers={"Authorization": "Bearer wrong"})


def test_a_hint_asked_for_on_ten_sockets_reaches_them_all(server):
    with Client(server.url) as ada:
        code = ada.make_table()
        first = ada.connect(code)
        first.start()
        state = play(first, until=lambda state: True)
        sockets = [ada.connect(code) for _ in range(10)]
        for each in sockets:
            each.send("hint", match=state["match"], seq=state["seq"])
        assert {each.receive("hint")["move"] for each in sockets} <= set(state["view"]["legal"])
