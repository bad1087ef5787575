"""Kills and freezes each part of a site in mid-match, and audits what the players were shown.

It also silences the open links to Postgres, as a failover does.

The tests run a short storm. A long one is `python -m tests.faults.storm --rounds 10`.
"""

import argparse
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random
from threading import Event

from websockets.exceptions import WebSocketException

from tests.support.audit import replay
from tests.support.client import Client, cautious, finished
from tests.support.process import wait_until
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.services import Postgres

CLOCK = 10


class Player:
    """Plays one seat as a browser would: it connects again, and sends a move again, as needed."""

    def __init__(self, url):
        self.client, self.states, self.moved_at = Client(url), [], 0.0

    def play(self, code, calm, stop):
        while not stop.is_set():
            try:
                return self._stay(self.client.connect(code), calm, stop)
            except (OSError, WebSocketException):
                time.sleep(0.3)
            finally:
                self.client.close()
        return None

    def _stay(self, socket, calm, stop):
        frame = socket.state
        while not stop.is_set():
            if frame and frame["type"] == "state":
                if self.states and frame["seq"] != self.states[-1]["seq"]:
                    self.moved_at = time.monotonic()
                self.states.append(frame)
            state = self.states[-1]
            if finished(state) and calm.is_set():
                return
            if finished(state) and state["seat"] == 0:
                socket.send("start")
            elif state["view"]["legal"]:
                time.sleep(0 if calm.is_set() else 0.15)
                move = cautious(state["view"])
                socket.send("move", match=state["match"], seq=state["seq"], move=move)
            try:
                frame = json.loads(socket.connection.recv(1))
                if frame["type"] == "error":
                    time.sleep(0.1)
            except TimeoutError:
                frame = None


def seat_players(server):
    """Two people and two bots. Gives the table's code and its people."""
    host, friend = Player(server.webs[0].url), Player(server.webs[-1].url)
    seats = ["me", "open", "hard", "easy"]
    code = host.client.make_table(seats, rules={"target": 3}, turn_seconds=CLOCK)
    friend.client.connect(code).sit(1)
    host.client.connect(code).start()
    return code, [host, friend]


@contextmanager
def stormy_site(production):
    """A site, and each fault that it can have: a name, what begins it, and what ends it."""
    server = Server(production=production)
    parts = [*server.processes, *filter(None, (server.redis, server.postgres))]
    faults = [(f"{part.name} killed", part.kill, part.start) for part in parts]
    faults += [(f"{part.name} frozen", part.freeze, part.thaw) for part in parts]
    if not production:
        with server:
            yield server, faults
        return
    with Proxy(server.postgres.port) as proxy:
        server.env["DATABASE_URL"] = Postgres.url_at(proxy.port)
        with server:
            yield server, [*faults, ("links silenced", proxy.silence, lambda: None)]


def storm(faults, server, seed, rounds, tables, longest_outage):
    """Gives the number of moves audited, and each fault with the time that play took to resume."""
    rng, calm, stop, resumed = Random(seed), Event(), Event(), []
    seated = [seat_players(server) for _ in range(tables)]
    players = [player for _, people in seated for player in people]
    with ThreadPoolExecutor(len(players)) as threads:
        games = [
            threads.submit(p.play, code, calm, stop) for code, people in seated for p in people
        ]
        try:
            for name, begin, end in (
                f for _ in range(rounds) for f in rng.sample(faults, len(faults))
            ):
                time.sleep(rng.random())
                begin()
                time.sleep(rng.random() * longest_outage)
                end()
                back = time.monotonic()
                wait_until(
                    lambda back=back: all(player.moved_at > back for player in players),
                    f"play to resume after: {name}",
                )
                resumed.append((name, time.monotonic() - back))
            calm.set()
            for game in games:
                game.result(120)
        finally:
            stop.set()
    return sum(map(audit, players)), resumed


def audit(player):
    """Whatever this player was shown is what the records say, and each match counts once."""
    me, shown = player.client, 0
    ids = list(dict.fromkeys(state["match"] for state in player.states))
    for id in ids:
        record = me.record(id)
        positions = replay(record)
        states = [state for state in player.states if state["match"] == id]
        assert (seqs := [state["seq"] for state in states]) == sorted(seqs)
        for state in states:
            view = positions[state["seq"]].view(state["seat"])
            moves = [{"seat": seat, "move": str(move)} for seat, move in view.moves]
            assert (state["view"]["hand"], state["view"]["moves"]) == (list(view.hand), moves)
        made = [move for hand in record["hands"] for move in hand["moves"]]
        own = [move["by"] for move in made if move["seat"] == states[0]["seat"]]
        assert set(own) <= {"person"}, "Somebody was charged for an outage."
        shown += len(own)
    profile = me.get(f"/players/{me.player['id']}/").text
    listed = [match["id"] for match in me.expect(200, "GET", "/api/v1/matches/")["results"]]
    assert listed == ids[::-1][:50]
    assert f" of {len(ids)}</dd>" in profile
    return shown


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--tables", type=int, default=5)
    options = parser.parse_args()
    for production in (True, False):
        with stormy_site(production) as (site, faults):
            moves, resumed = storm(
                faults, site, options.seed, options.rounds, options.tables, 1.5 * CLOCK
            )
        slowest = {name: max(t for each, t in resumed if each == name) for name, _ in resumed}
        print(f"{len(resumed)} faults, {moves} moves by people, none lost. Slowest to resume:")
        print(", ".join(f"{name} {seconds:.1f} s" for name, seconds in slowest.items()), flush=True)
        assert max(slowest.values()) < 10
