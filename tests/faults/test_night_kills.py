"""An online night goes on while each part of the site is killed, and every result counts once."""

import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from websockets.exceptions import WebSocketException

from tests.support.client import Client, cautious, finished
from tests.support.process import wait_until
from tests.support.server import Server


class Round:
    """Its players send only `move`. Each stops at their first card until `go` is set."""

    def __init__(self):
        self.at_first_card, self.go, self.stop = Event(), Event(), Event()

    def play(self, client, code):
        while not self.stop.is_set():
            try:
                return self._stay(client.connect(code))
            except (OSError, WebSocketException):
                time.sleep(0.2)
            finally:
                client.close()
        return None

    def _stay(self, socket):
        state = socket.state
        while not (finished(state) or self.stop.is_set()):
            if state["view"] and state["view"]["legal"]:
                move = cautious(state["view"])
                if move.startswith("play"):
                    self.at_first_card.set()
                    self.go.wait()
                socket.send("move", match=state["match"], seq=state["seq"], move=move)
            try:
                frame = json.loads(socket.connection.recv(1))
            except TimeoutError:
                continue
            if frame["type"] == "state":
                state = frame
            else:
                time.sleep(0.1)
        return state


def play_round(players, tables, in_mid_round):
    """Gives each player's last state."""
    round = Round()
    with ThreadPoolExecutor(len(players)) as threads:
        games = {
            player: threads.submit(round.play, players[player], table["code"])
            for table in tables
            for player in table["seats"]
        }
        try:
            assert round.at_first_card.wait(60)
            in_mid_round()
            round.go.set()
            return {player: game.result(90) for player, game in games.items()}
        finally:
            round.stop.set()
            round.go.set()


def kill_and_start(*parts):
    for part in parts:
        part.kill()
    for part in parts:
        part.start()


def test_a_night_goes_on_through_each_kill_and_every_result_counts_once():
    with Server(production=True) as server:
        [web], [worker] = server.webs, server.workers
        organizer = Client(server.url, "Organizer")

        def ask(status, method, path, body=None):
            return organizer.expect(status, method, f"/api/v1/{path}", json=body)

        def answers(path):
            return organizer.get(f"/api/v1/{path}").ok

        club = ask(201, "POST", "clubs/", {"name": "St. Olaf"})["id"]
        names = {"names": [f"Player {letter}" for letter in "ABCDEFGH"]}
        plan = {"mode": "online", "rounds": 2, "rules": {"hands": 1}}
        night = f"nights/{ask(201, 'POST', f'clubs/{club}/nights/', plan)['id']}/"
        players = {}
        for member in ask(201, "POST", f"clubs/{club}/members/", names)["results"]:
            client = players[member["player"]["id"]] = Client(server.url, None)
            token = ask(200, "POST", "sign-in/", {"link": member["link"]})["token"]
            client.headers["Authorization"] = f"Bearer {token}"
            assert client.request("PUT", f"/api/v1/{night}players/{member['player']['id']}/").ok

        def lose_the_worker_and_the_web():
            # The worker stays dead to the round's end, so its tasks wait until after the count.
            worker.kill()
            kill_and_start(web)

        first = ask(201, "POST", f"{night}rounds/", {"number": 1})
        ends = [play_round(players, first["tables"], lose_the_worker_and_the_web)]

        worker.start()
        kill_and_start(server.postgres, server.redis, worker, web)
        wait_until(lambda: answers(night), "the site to be back")
        second = ask(201, "POST", f"{night}rounds/", {"number": 2})
        stores = server.postgres, server.redis
        ends.append(play_round(players, second["tables"], lambda: kill_and_start(*stores)))

        wait_until(lambda: answers(night), "the site to be back")
        shown, expected = ask(200, "GET", night), Counter()
        assert shown["status"] == "finished" and len(shown["rounds"]) == 2
        for round, states in zip(shown["rounds"], ends, strict=True):
            for table in round["tables"]:
                assert sum(table["score"]) in (1, 2)
                for seat, player in enumerate(table["seats"]):
                    assert states[player]["match"] == table["match"]
                    assert states[player]["view"]["score"] == table["score"]
                    expected[player] += table["score"][seat % 2]
        rows = ask(200, "GET", f"{night}standings/")["results"]
        assert {row["player"]["id"]: row["points"] for row in rows} == dict(expected)
        assert sum(row["rounds_won"] for row in rows) == 8
