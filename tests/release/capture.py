"""Makes a release's fixtures: `python -m tests.release.capture tests/release/stored/NAME`.

The folder gets a small site's database, its exports, and what the site answered at the time.
"""

import gzip
import json
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import requests

from tests.support.client import Client, finished, play
from tests.support.process import wait_until
from tests.support.server import Server

PASSWORD = "right bower 11"
HOUSE = {"hands": 8, "benny": True, "farmers_hand": True, "defend_alone": True, "deck": 28}


class Visitor(requests.Session):
    def __init__(self, url):
        super().__init__()
        self.url, self.trust_env = url, False
        self.get(f"{url}/account/login/")

    def submit(self, path, files=None, **form):
        form["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        answer = self.post(self.url + path, data=form, files=files)
        answer.raise_for_status()
        return answer


def capture(server, folder):
    browser = Visitor(server.url)
    browser.submit("/account/signup/", username="Zoë", password1=PASSWORD, password2=PASSWORD)
    zoe, friend = Client(server.url, None), Client(server.url, "<Bo> 🃏")
    zoe.token = re.search(r'readonly value="(.+?)"', browser.submit("/account/tokens/").text)[1]
    zoe.headers["Authorization"] = f"Bearer {zoe.token}"

    rated = zoe.connect(zoe.make_table(["me", "medium", "hard", "medium"], rated=True))
    rated.start()
    code = zoe.make_table(["me", "easy", "open", "medium"], rules=HOUSE)
    home, guest = zoe.connect(code), friend.connect(code)
    guest.sit(2)
    guest.send("chat", text="Good luck")
    home.start()
    daily = zoe.connect(browser.submit("/daily/").url.split("/")[-2])
    ids = {"rated": play(rated)["match"], "house-rules": play(home, guest)["match"]}
    ids["daily"] = play(daily)["match"]
    for name, id in ids.items():
        for suffix, route in (("json", ""), ("egn", "egn/")):
            (folder / f"{name}.{suffix}").write_bytes(
                zoe.get(f"/api/v1/matches/{id}/{route}").content
            )
    uploaded = browser.submit("/upload/", {"file": (folder / "rated.egn").read_bytes()})
    ids["upload"] = uploaded.url.split("/")[-2]
    review = f"/api/v1/matches/{ids['house-rules']}/review/"
    wait_until(lambda: zoe.get(review).status_code == 200, "the review")
    zoe.request("PUT", f"/api/v1/blocks/{friend.player['id']}/").raise_for_status()

    home.send("start")
    for socket in (home, guest):
        socket.wait_for(lambda state: not finished(state))
    play(home, guest, until=lambda state: state["seq"] > 8)
    paths = ["me/", "blocks/", "matches/", "leaderboard/?by=wins", "leaderboard/?by=rating"]
    paths = [
        review,
        *(f"/api/v1/{path}" for path in [*paths, *(f"matches/{id}/" for id in ids.values())]),
    ]
    expected = {
        "tokens": [zoe.token, friend.token],
        "table": code,
        "view": home.view,
        "day": re.search(r"day=([\d-]+)", browser.get(f"{server.url}/daily/").text)[1],
        "answers": {path: zoe.expect(200, "GET", path) for path in paths},
    }
    (folder / "expected.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode()))
    server.kill()
    with closing(sqlite3.connect(server.folder / "data" / "euchre.sqlite3")) as database:
        database.execute("DELETE FROM django_session")
        (folder / "database.sql.gz").write_bytes(
            gzip.compress("\n".join(database.iterdump()).encode())
        )
    zoe.close(), friend.close()


if __name__ == "__main__":
    (folder := Path(sys.argv[1])).mkdir(parents=True)
    with Server() as site:
        capture(site, folder)
