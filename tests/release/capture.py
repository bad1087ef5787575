"""Makes a release's fixtures: `python -m tests.release.capture tests/release/stored/NAME`.

The folder gets a small site's database, its exports, and what the site answered at the time. If
its name ends in `-postgres`, the site runs on Postgres.
"""

import gzip
import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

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


def answer_to(client, path):
    """Its links are given without the server's address, which differs from run to run."""
    return json.loads(json.dumps(client.expect(200, "GET", path)).replace(client.url, ""))


def dump(server):
    if server.postgres:
        options = "--inserts", "--no-owner", "--exclude-table-data=django_session"
        command = [server.postgres.programs / "pg_dump", *options, server.postgres.url]
        lines = subprocess.check_output(command, text=True).splitlines(keepends=True)
        # These are for psql, or for one version of Postgres.
        return "".join(line for line in lines if not line.startswith(("\\", "SET ", "--")))
    with closing(sqlite3.connect(server.folder / "data" / "euchre.sqlite3")) as database:
        database.execute("DELETE FROM django_session")
        return "\n".join(database.iterdump())


def keep_company(server, browser, zoe):
    """Two friends, a club with a night and a season, and some learning.

    Gives the routes and the files that show them.
    """
    for name, accepts in ("Ruth", True), ("Vern", False):
        other = Client(server.url, name)
        other.request("PUT", f"/api/v1/friends/{zoe.player['id']}/").raise_for_status()
        if accepts:
            zoe.request("PUT", f"/api/v1/friends/{other.player['id']}/").raise_for_status()

    club = zoe.expect(201, "POST", "/api/v1/clubs/", json={"name": "Thursday <night>"})["id"]
    names = {"names": ["Marge", "Walt", "Dot", "Émile"]}
    added = zoe.expect(201, "POST", f"/api/v1/clubs/{club}/members/", json=names)["results"]
    zoe.expect(201, "POST", f"/api/v1/clubs/{club}/chat/", json={"text": "Bring chairs"})
    plan = {"mode": "cards", "rounds": 2}
    night = zoe.expect(201, "POST", f"/api/v1/clubs/{club}/nights/", json=plan)["id"]
    for player in zoe.player, *(each["player"] for each in added):
        zoe.request("PUT", f"/api/v1/nights/{night}/players/{player['id']}/").raise_for_status()
    for number, score in (1, [7, 5]), (2, [4, 9]):
        rounds = f"/api/v1/nights/{night}/rounds/"
        zoe.expect(201, "POST", rounds, json={"number": number})
        result = {"score": score, "loners": [0, number - 1, 0, 0]}
        zoe.request("PUT", f"{rounds}{number}/tables/1/", json=result).raise_for_status()
    season = {"name": "Winter", "first_day": "2020-01-01", "method": "total"}
    season_page = urlsplit(browser.submit(f"/clubs/{club}/seasons/new/", **season).url).path

    browser.submit("/learn/lessons/bowers/", scenes_done=1)
    puzzle = browser.get(f"{server.url}/puzzles/today/")
    move = re.search(r'name="move" value="(.*?)"', puzzle.text)[1]
    browser.submit(urlsplit(puzzle.url).path, move=move)
    routes = ["friends/", f"clubs/{club}/", f"clubs/{club}/members/", f"clubs/{club}/chat/"]
    routes += [f"nights/{night}/", f"nights/{night}/standings/"]
    return routes, [f"{season_page}table.csv", f"/nights/{night}/rounds.csv"]


def capture(server, folder):
    browser = Visitor(server.url)
    browser.submit("/account/signup/", username="Zoë", password1=PASSWORD, password2=PASSWORD)
    zoe, friend = Client(server.url, None), Client(server.url, "<Bo> 🃏")
    zoe.token = re.search(r'readonly value="(.+?)"', browser.submit("/account/tokens/").text)[1]
    zoe.headers["Authorization"] = f"Bearer {zoe.token}"
    zoe.player = zoe.expect(200, "GET", "/api/v1/me/")
    routes, files = keep_company(server, browser, zoe)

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
    paths += routes
    paths = [
        review,
        *(f"/api/v1/{path}" for path in [*paths, *(f"matches/{id}/" for id in ids.values())]),
    ]
    expected = {
        "tokens": [zoe.token, friend.token],
        "table": code,
        "view": home.view,
        "day": re.search(r"day=([\d-]+)", browser.get(f"{server.url}/daily/").text)[1],
        "answers": {path: answer_to(zoe, path) for path in paths},
        "files": {path: browser.get(server.url + path).text for path in files},
    }
    (folder / "expected.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode()))
    server.kill()
    (folder / "database.sql.gz").write_bytes(gzip.compress(dump(server).encode()))
    zoe.close(), friend.close()


if __name__ == "__main__":
    (folder := Path(sys.argv[1])).mkdir(parents=True)
    with Server(production=folder.name.endswith("-postgres")) as site:
        capture(site, folder)
