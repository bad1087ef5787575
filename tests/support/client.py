"""An outside program's way in. It knows the public HTTP and socket protocol, and nothing else."""

import json
import socket
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import requests
from websockets.sync.client import connect

PATIENCE = 60


class Refused(AssertionError):
    """The server sent an error frame where the test expected a state."""


class Client:
    """A guest with a token, or a stranger with none if `name` is None.

    `host` is sent as the Host header, while the connection still goes to `url`.
    """

    def __init__(self, url, name="Ada", *, host=None):
        self.url = url
        self.host = host or urlsplit(url).netloc
        self.headers = {}
        self.player = self.token = None
        self._sockets = ExitStack()
        if name is not None:
            guest = self.expect(201, "POST", "/api/v1/guests/", json={"name": name})
            self.player, self.token = guest["player"], guest["token"]
            self.headers["Authorization"] = f"Bearer {self.token}"

    def request(self, method, path, *, headers=None, **options):
        headers = {"Host": self.host, **self.headers, **(headers or {})}
        with requests.Session() as session:
            session.trust_env = False
            return session.request(
                method, self.url + path, headers=headers, timeout=PATIENCE, **options
            )

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, **options):
        return self.request("POST", path, **options)

    def expect(self, status, method, path, **options):
        response = self.request(method, path, **options)
        assert response.status_code == status, f"{method} {path}: {response.text[:500]}"
        return response.json()

    def make_table(self, seats=("me", "easy", "easy", "easy"), **options):
        """The code of a new table."""
        body = {"seats": list(seats), **options}
        return self.expect(201, "POST", "/api/v1/tables/", json=body)["code"]

    def record(self, match):
        return self.expect(200, "GET", f"/api/v1/matches/{match}/")

    def connect(self, code, *, url=None, headers=None):
        """A socket on this table, with its first state. `url` picks another web process."""
        address = urlsplit(url or self.url)
        wire = socket.create_connection((address.hostname, address.port))
        wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection = connect(
            f"ws://{address.netloc if url else self.host}/ws/v1/tables/{code}/",
            sock=wire,
            additional_headers={**self.headers, **(headers or {})},
            open_timeout=PATIENCE,
            close_timeout=1,
            max_queue=None,
        )
        table = TableSocket(self._sockets.enter_context(connection))
        table.wait_for(lambda state: True)
        return table

    def close(self):
        self._sockets.close()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()


class TableSocket:
    """One socket. `states` holds every state read so far, and `state` is the last of them."""

    def __init__(self, connection):
        self.connection = connection
        self.states = []

    @property
    def state(self):
        return self.states[-1]

    @property
    def view(self):
        return self.state["view"]

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def receive(self, kind=None, timeout=PATIENCE):
        """The next frame, or the next of this type. An error that was not asked for is raised."""
        deadline = time.monotonic() + timeout
        while True:
            frame = json.loads(self.connection.recv(max(0, deadline - time.monotonic())))
            if frame["type"] == "state":
                self.states.append(frame)
            if kind in (None, frame["type"]):
                return frame
            if frame["type"] == "error":
                raise Refused(f"{frame['code']}: {frame['message']}")

    def wait_for(self, condition, timeout=PATIENCE):
        """The first state, from the current one on, for which `condition` holds."""
        deadline = time.monotonic() + timeout
        try:
            while not (self.states and condition(self.state)):
                self.receive("state", deadline - time.monotonic())
        except TimeoutError as error:
            error.add_note(f"The last state was {self.states[-1:]}")
            raise
        return self.state

    def sit(self, seat):
        self.send("sit", seat=seat)
        return self.wait_for(lambda state: state["seat"] == seat)

    def start(self):
        self.send("start")
        return self.wait_for(lambda state: state["view"])

    def move(self, move):
        """Answer the current state, and wait until the move is acknowledged."""
        match, seq = self.state["match"], self.state["seq"]
        self.send("move", match=match, seq=seq, move=move)
        return self.wait_for(lambda state: state["seq"] > seq)

    def close(self):
        self.connection.close()


def finished(state):
    return state["table"]["status"] == "finished"


def my_turn(state):
    return bool(state["view"] and state["view"]["legal"])


def cautious(view):
    """Never calls unless stuck, and never goes alone."""
    if "pass" in view["legal"]:
        return "pass"
    return next(move for move in view["legal"] if not move.endswith("alone"))


def play(*sockets, until=None, choose=cautious):
    """Play these sockets' seats to the end, or to the first of their turns at which `until` holds.

    Every socket has then been shown that moment. Gives the state of the one on turn, or at the end
    that of the first.
    """
    first = sockets[0]
    first.wait_for(lambda state: state["view"])
    seats = {each.state["seat"]: each for each in sockets if each.state["seat"] is not None}
    seq = max(each.state["seq"] or 0 for each in sockets)
    while True:
        state = first.wait_for(
            lambda state, seq=seq: (
                state["seq"] >= seq and (finished(state) or state["view"]["turn"] in seats)
            )
        )
        for each in sockets:
            each.wait_for(lambda seen, now=state: seen["view"] and seen["seq"] >= now["seq"])
        if finished(state):
            return state
        mover = seats[state["view"]["turn"]]
        if until and until(mover.state):
            return mover.state
        seq = mover.move(choose(mover.view))["seq"]
