"""Friends on the same network. Only the Host header names it: all traffic stays on loopback."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.end_to_end.visitor import fetch_assets, press_play_now
from tests.support.client import Client, cautious, my_turn
from tests.support.server import Server


@pytest.fixture(scope="module")
def shared():
    with Server(host="0.0.0.0") as server:
        yield server


@pytest.fixture(params=["192.168.1.23", "10.0.0.7", "kitchen.local"])
def host(request, shared):
    return f"{request.param}:{shared.port}"


def code_in(path):
    return path.strip("/").rpartition("/")[2]


def test_a_friend_on_the_network_gets_the_pages_and_a_seat(shared, host):
    friend, path = press_play_now(shared.url, host)
    with friend:
        assert fetch_assets(friend, path)
        table = friend.connect(code_in(path))
        table.send("entropy", value="a friend's share")
        state = table.wait_for(my_turn)
        assert table.move(cautious(state["view"]))["seq"] > state["seq"]


def test_an_invite_link_names_the_address_that_the_friend_can_reach(shared, host):
    with Client(shared.url, host=host) as ada:
        made = ada.expect(201, "POST", "/api/v1/tables/", json={"seats": ["me", *["open"] * 3]})
        assert made["url"].startswith(f"http://{host}/")
        assert ada.connect(made["code"]).state["seat"] == 0


def test_a_page_of_another_site_cannot_use_a_players_cookie_on_the_socket(shared):
    friend, path = press_play_now(shared.url, f"192.168.1.23:{shared.port}")
    with friend, pytest.raises((InvalidStatus, ConnectionClosed)):
        friend.connect(code_in(path), headers={"Origin": "http://elsewhere.example"})


def test_by_default_a_server_answers_to_its_own_machine_alone(embedded):
    assert f"http://127.0.0.1:{embedded.port}" in embedded.log
    stranger = Client(embedded.url, name=None, host=f"192.168.1.23:{embedded.port}")
    assert stranger.get("/").status_code == 400
