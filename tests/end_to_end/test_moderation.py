"""Moderation on real sockets, with the operator and the players in different web processes."""

import re
import subprocess

import pytest
import requests
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.client import Client
from tests.support.server import EUCHRE, Server

PASSWORD = "right-bower-left-bower"


@pytest.fixture(scope="module")
def site():
    with Server(production=True, webs=2, workers=0) as server:
        yield server


@pytest.fixture(scope="module")
def act(site):
    """Signs a new operator in. Gives a function that finds a row and presses one of its buttons."""
    command = [EUCHRE, "manage", "createsuperuser", "--noinput", "--username", "operator"]
    subprocess.run(command, env=site.env | {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}, check=True)

    def post(path, **form):
        form["csrfmiddlewaretoken"] = session.cookies["csrftoken"]
        session.post(site.url + path, data=form, timeout=60).raise_for_status()

    def act(path, search, action):
        found = session.get(site.url + path, params={"q": search}, timeout=60).text
        [row] = re.findall(r'name="_selected_action" value="(\d+)"', found)
        assert f'value="{action}"' in session.get(f"{site.url}{path}{row}/", timeout=60).text
        post(path, action=action, _selected_action=row)

    with requests.Session() as session:
        session.trust_env = False
        session.get(f"{site.url}/admin/login/", timeout=60)
        post("/account/login/", login="operator", password=PASSWORD, next="/admin/")
        yield act


@pytest.fixture
def pair(site):
    with Client(site.url) as ada, Client(site.webs[1].url, "Ben") as ben:
        yield ada, ben, ada.make_table(["me", "open", "open", "open"])


def close_code(table):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            table.receive()
    return closed.value.rcvd.code


@pytest.mark.parametrize("kind", ["mutes", "blocks"])
def test_a_silenced_speakers_lines_arrive_neither_live_nor_on_a_reconnect(pair, kind):
    ada, ben, code = pair
    mine, theirs = ada.connect(code), ben.connect(code)
    path = f"/api/v1/{kind}/{ben.player['id']}/"
    assert ada.request("PUT", path).status_code == 204
    theirs.send("chat", text="Unheard")
    assert theirs.receive("chat")["text"] == "Unheard"
    mine.send("chat", text="Peace")
    assert mine.receive("chat")["text"] == "Peace"
    assert ada.connect(code).receive("chat")["text"] == "Peace"
    ada.request("DELETE", path)
    theirs.send("chat", text="Sorry")
    assert mine.receive("chat")["text"] == "Sorry"


def test_a_ban_frees_the_seat_and_ends_the_sockets_in_another_process(pair, act):
    ada, ben, code = pair
    theirs = ben.connect(code)
    theirs.sit(1)
    body = {"player": ben.player["id"], "table": code, "reason": "Table talk"}
    ada.expect(201, "POST", "/api/v1/reports/", json=body)
    act("/admin/moderation/report/", "Table talk", "ban")
    assert "banned" in theirs.receive("error")["message"]
    assert close_code(theirs) == 4403
    assert ada.connect(code).state["table"]["seats"][1]["kind"] == "open"
    with pytest.raises(InvalidStatus, match="403"):
        ben.connect(code)


def test_closing_a_table_in_play_tells_everyone(pair, act):
    ada, ben, code = pair
    sockets = ada.connect(code), ben.connect(code)
    sockets[0].start()
    act("/admin/tables/table/", code, "close")
    assert [close_code(socket) for socket in sockets] == [4404, 4404]
