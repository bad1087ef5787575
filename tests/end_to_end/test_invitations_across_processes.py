import json

import pytest
from websockets.sync.client import connect

from tests.support.client import Client
from tests.support.server import Server


@pytest.fixture
def site():
    with Server(production=True, webs=2, workers=0) as server:
        yield server


def test_an_invitation_reaches_open_pages_in_both_processes_and_one_that_opens_later(site):
    host, friend = (Client(web.url) for web in site.webs)

    def page(web):
        url = f"{web.url.replace('http', 'ws')}/ws/v1/me/"
        return connect(url, additional_headers=friend.headers, proxy=None)

    def next_frame(socket, kind):
        while (frame := json.loads(socket.recv(20)))["type"] != kind:
            pass
        return frame

    ids = [each.expect(200, "GET", "/api/v1/me/")["id"] for each in (host, friend)]
    assert host.request("PUT", f"/api/v1/friends/{ids[1]}/").status_code == 204
    assert friend.request("PUT", f"/api/v1/friends/{ids[0]}/").status_code == 204
    code = host.make_table(["me", "open", "easy", "easy"])
    with page(site.webs[0]) as here, page(site.webs[1]) as there:
        for socket in (here, there):
            socket.send('{"type": "ping"}')
            next_frame(socket, "pong")
        host.expect(201, "POST", "/api/v1/invitations/", json={"player": ids[1], "table": code})
        with page(site.webs[1]) as later:
            for socket in (here, there, later):
                frame = next_frame(socket, "invitation")
                assert (frame["table"], frame["sender"]["id"]) == (code, ids[0])
        assert friend.request("DELETE", f"/api/v1/invitations/{code}/").status_code == 204
        assert next_frame(here, "invitation_ended")["table"] == code
