"""People at many tables, for the benchmarks of a running server.

They use only the public API and socket, and send what the table's page sends: a share of the
shuffle before each match, pings, some chat, and a request for a rematch.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import suppress
from random import Random
from time import perf_counter
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client

# Seconds between pings on each socket, as on the table's page.
PING_EVERY = 10
# The mean seconds between chat lines at a table.
CHAT_EVERY = 60
CHAT_LINE = "Nice hand, partner!"


# The driver shares its cores with the server, so it decodes only the fields that it reads.
class Seat(msgspec.Struct, gc=False):
    entropy: bool = False
    wants_rematch: bool = False


class TableFields(msgspec.Struct, gc=False):
    version: int
    status: str
    commitment: str
    seats: msgspec.Raw
    """Left as JSON, since seats matter only between matches."""


class View(msgspec.Struct, gc=False):
    legal: list[str]


class Frame(msgspec.Struct, gc=False):
    """Any frame from the server. An error has a `code`, and a state has the rest."""

    type: str
    code: str | None = None
    seat: int | None = None
    match: str | None = None
    seq: int | None = None
    table: TableFields | None = None
    view: View | None = None

    def own_seat(self) -> Seat:
        return msgspec.json.decode(self.table.seats, type=list[Seat])[self.seat]


_decode = msgspec.json.Decoder(Frame).decode


async def send(socket: ClientConnection, kind: str, **fields: object) -> None:
    await socket.send(msgspec.json.encode({"type": kind, **fields}), text=True)


class Table:
    """One table's people, in seat order. Whoever is on turn plays a legal move."""

    def __init__(self, crowd: "Crowd", code: str, tokens: list[str]) -> None:
        self.crowd, self.code, self.tokens = crowd, code, tokens
        self.sockets: list[ClientConnection] = []
        self.states: list[Any] = []
        """The last state that each person got."""
        self.changed = asyncio.Event()

    @property
    def status(self) -> str:
        return self.states[0].table.status

    async def open_socket(self, seat: int, query: str = "") -> ClientConnection:
        return await connect(
            f"ws://127.0.0.1:{self.crowd.port}/ws/v1/tables/{self.code}/{query}",
            additional_headers={"Authorization": f"Bearer {self.tokens[seat]}"},
            open_timeout=120,
            ping_interval=None,
            proxy=None,
        )

    async def connect(self) -> None:
        async def enter(seat: int) -> ClientConnection:
            socket = await self.open_socket(seat)
            self.crowd.spawn(self._listen(seat, socket))
            self.crowd.spawn(self._ping(socket))
            return socket

        self.states = [None] * len(self.tokens)
        self.sockets = await asyncio.gather(*map(enter, range(len(self.tokens))))
        await self.until(lambda: all(self.states))

    async def sit_down(self) -> None:
        """Everyone takes their seat, and has their share of the shuffle accepted."""
        for seat, socket in enumerate(self.sockets[1:], start=1):
            await send(socket, "sit", seat=seat)
        await self.until(
            lambda: all(s.seat is not None and s.own_seat().entropy for s in self.states)
        )

    async def _listen(self, seat: int, socket: ClientConnection) -> None:
        crowd, entropy_sent_for = self.crowd, None
        while True:
            data = await socket.recv(decode=False)
            frame = _decode(data)
            crowd.frames[frame.type] += 1
            if frame.type == "error":
                crowd.refusals.append(frame.code)
            if frame.type != "state":
                continue
            table = frame.table
            if table.status == "playing":
                crowd.state_bytes = len(data)
            elif frame.seat is not None and entropy_sent_for != table.commitment:
                entropy_sent_for = table.commitment
                if not frame.own_seat().entropy:
                    await send(socket, "entropy", value=crowd.rng.randbytes(16).hex())
            self.states[seat] = frame
            self.changed.set()

    async def _ping(self, socket: ClientConnection) -> None:
        await asyncio.sleep(self.crowd.rng.random() * PING_EVERY)
        while True:
            await send(socket, "ping")
            await asyncio.sleep(PING_EVERY)

    async def chat(self) -> None:
        await send(self.crowd.rng.choice(self.sockets), "chat", text=CHAT_LINE)

    async def _chat_now_and_then(self) -> None:
        while True:
            await asyncio.sleep(self.crowd.rng.expovariate(1 / CHAT_EVERY))
            await self.chat()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self.changed.clear()
            await self.changed.wait()

    def _settled(self) -> bool:
        """Whether everyone has seen the same state, and it waits for a person."""
        version = self.states[0].table.version
        if any(state.table.version != version for state in self.states):
            return False
        return self.status != "playing" or any(state.view.legal for state in self.states)

    async def _begin_match(self) -> None:
        """The host starts the first match. For the next, people ask one after another."""
        last = self.states[0].match

        def has_asked(state: Frame) -> bool:
            return state.match != last or state.own_seat().wants_rematch

        if self.status == "waiting":
            await send(self.sockets[0], "start")
        else:
            for seat, socket in enumerate(self.sockets):
                await send(socket, "rematch")
                await self.until(lambda seat=seat: has_asked(self.states[seat]))
            self.crowd.rematches += 1
        await self.until(lambda: self.states[0].match != last and self._settled())

    async def move(self) -> None:
        """Make one person's move, in a new match if need be, and wait for a person's next turn."""
        await self.until(self._settled)
        while self.status != "playing":
            await self._begin_match()
        seat = next(seat for seat, state in enumerate(self.states) if state.view.legal)
        state, rng = self.states[seat], self.crowd.rng
        legal = [move for move in state.view.legal if not move.endswith("alone")]
        move = "pass" if "pass" in legal and rng.random() < 0.7 else rng.choice(legal)
        began = perf_counter()
        await send(self.sockets[seat], "move", match=state.match, seq=state.seq, move=move)
        await self.until(lambda: self.states[seat].seq > state.seq)
        self.crowd.delays.append(perf_counter() - began)
        await self.until(self._settled)
        self.crowd.rounds.append(perf_counter() - began)
        self.crowd.moves += self.states[seat].seq - state.seq

    async def play(self, pace: float) -> None:
        """Make a move every `pace` seconds, for as long as the crowd plays."""
        chatting = self.crowd.spawn(self._chat_now_and_then())
        due = perf_counter() + self.crowd.rng.random() * pace
        while self.crowd.playing:
            await asyncio.sleep(due - perf_counter())
            await self.move()
            due = max(due + pace, perf_counter())
        chatting.cancel()


class Crowd:
    def __init__(self, port: int, people_a_table: int) -> None:
        self.port, self.people_a_table = port, people_a_table
        self.rng = Random(1)
        self.tables: list[Table] = []
        self.refusals: list[str] = []
        self.state_bytes = 0
        """The size of the last state of a match in play."""
        self.playing = False
        self._tasks: set[asyncio.Task[None]] = set()
        self.reset_counts()

    def reset_counts(self) -> None:
        self.delays: list[float] = []
        """From sending each move to seeing it."""
        self.rounds: list[float] = []
        """From sending each move to a person's next turn, and so through any bots' moves."""
        self.frames: Counter[str] = Counter()
        """How many frames of each type have come, on all sockets."""
        self.moves = self.rematches = 0

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run this in the background, until it ends or its socket closes."""

        async def run() -> None:
            with suppress(ConnectionClosed):
                await work

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def open_table(self, rules: dict[str, int]) -> Table:
        """A waiting table of new guests, all seated, with Hard bots in any other seats."""

        def create() -> tuple[str, list[str]]:
            people = [Client(f"http://127.0.0.1:{self.port}") for _ in range(self.people_a_table)]
            seats = ["me", *["open"] * (len(people) - 1), *["hard"] * (4 - len(people))]
            code = people[0].make_table(seats, rules=rules, turn_seconds=300)
            return code, [person.token for person in people]

        table = Table(self, *await asyncio.to_thread(create))
        await table.connect()
        await table.sit_down()
        return table

    async def grow(self, size: int) -> None:
        """Open more tables, each some way into its first hand."""
        at_once = asyncio.Semaphore(32)

        async def add_table() -> None:
            async with at_once:
                # Matches of many lengths, so that some end during any run.
                table = await self.open_table({"target": self.rng.randint(2, 10)})
                for _ in range(self.rng.randint(1, 6 * self.people_a_table)):
                    await table.move()
                self.tables.append(table)

        await asyncio.gather(*(add_table() for _ in range(size - len(self.tables))))

    async def play(self, pace: float, meanwhile: Any) -> Any:
        """Play at every table while the coroutine `meanwhile` runs."""
        self.playing = True
        games = asyncio.gather(*(table.play(pace) for table in self.tables))
        try:
            return await meanwhile
        finally:
            self.playing = False
            await asyncio.wait_for(games, 120)

    async def leave(self) -> None:
        await asyncio.gather(*(socket.close() for table in self.tables for socket in table.sockets))
