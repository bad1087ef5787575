"""People at many tables, on real sockets, for the benchmarks of a running server."""

import asyncio
import os
from itertools import starmap
from random import Random
from time import perf_counter
from typing import Any

import django
import msgspec
from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import Server


def attach(server: Server) -> None:
    """Point this process's Django at the server's database."""
    os.environ.update(server.env, DJANGO_SETTINGS_MODULE="euchre_site.settings")
    django.setup()


class Table:
    """One table's people. Whoever is on turn plays a legal move, on the table's own beat."""

    def __init__(self, crowd: "Crowd", code: str, tokens: list[str]) -> None:
        self.crowd, self.code, self.tokens = crowd, code, tokens
        self.sockets: list[ClientConnection] = []
        self.states: list[Any] = [None] * len(tokens)
        self.changed = asyncio.Event()

    async def connect(self) -> None:
        async def enter(number: int, token: str) -> ClientConnection:
            socket = await connect(
                f"ws://127.0.0.1:{self.crowd.port}/ws/v1/tables/{self.code}/",
                additional_headers={"Authorization": f"Bearer {token}"},
                open_timeout=120,
                ping_interval=None,
                proxy=None,
            )
            self.crowd.spawn(self._listen(number, socket))
            return socket

        self.states = [None] * len(self.tokens)
        self.sockets = await asyncio.gather(*starmap(enter, enumerate(self.tokens)))
        await self.until(lambda: all(self.states))

    async def _listen(self, number: int, socket: ClientConnection) -> None:
        async for text in socket:
            frame = msgspec.json.decode(text)
            if frame["type"] == "state":
                self.states[number], self.crowd.state_bytes = frame, len(text)
                self.changed.set()
            else:
                self.crowd.refusals.append(frame["code"])

    async def until(self, condition: Any) -> Any:
        while not (answer := condition()):
            self.changed.clear()
            await self.changed.wait()
        return answer

    def _settled(self) -> bool:
        """Whether everyone has seen the same state, and it waits for a person."""
        first = self.states[0]
        if any(state["table"]["version"] != first["table"]["version"] for state in self.states):
            return False
        return first["table"]["status"] != "playing" or any(s["view"]["legal"] for s in self.states)

    async def move(self) -> None:
        await self.until(self._settled)
        while self.states[0]["table"]["status"] != "playing":
            ended = self.states[0]["match"]
            await self.sockets[0].send('{"type": "start"}')
            await self.until(lambda: self.states[0]["match"] != ended and self._settled())  # noqa: B023
        seat = next(n for n, state in enumerate(self.states) if state["view"]["legal"])
        state, rng = self.states[seat], self.crowd.rng
        legal = [move for move in state["view"]["legal"] if not move.endswith("alone")]
        move = "pass" if "pass" in legal and rng.random() < 0.7 else rng.choice(legal)
        frame = {"type": "move", "match": state["match"], "seq": state["seq"], "move": move}
        began = perf_counter()
        await self.sockets[seat].send(msgspec.json.encode(frame).decode())
        await self.until(lambda: self.states[seat]["seq"] > state["seq"])
        self.crowd.delays.append(perf_counter() - began)
        await self.until(self._settled)
        self.crowd.rounds.append(perf_counter() - began)
        self.crowd.moves += self.states[seat]["seq"] - state["seq"]

    async def play(self, pace: float) -> None:
        due = perf_counter() + self.crowd.rng.random() * pace
        while self.crowd.playing:
            await asyncio.sleep(due - perf_counter())
            await self.move()
            due = max(due + pace, perf_counter())


class Crowd:
    def __init__(self, port: int, people_a_table: int) -> None:
        self.port, self.people_a_table = port, people_a_table
        self.rng = Random(1)
        self.tables: list[Table] = []
        self.delays: list[float] = []
        """From sending each move to seeing it."""
        self.rounds: list[float] = []
        """From sending each move to a person's next turn, and so through any bots' moves."""
        self.refusals: list[str] = []
        self.moves = self.state_bytes = 0
        self.playing = False
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Any) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(
            lambda done: (self._tasks.discard(done), done.cancelled() or done.exception())
        )

    def _seed(self, count: int) -> list[Table]:
        """Made in the database, which is quicker than the API and is not what is measured."""
        from euchre_site.accounts import services, tokens
        from tables import models

        tables = []
        for _ in range(count):
            people = [services.create_guest() for _ in range(self.people_a_table)]
            # Matches of many lengths, so that some end during any run.
            table = models.Table.objects.create(
                host=people[0], rules={"target": self.rng.randint(2, 10)}, turn_seconds=300
            )
            occupants = [
                *({"player": p, "away_since": table.created_at} for p in people),
                *[{"level": "hard"}] * 3,
            ]
            models.Seat.objects.bulk_create(
                models.Seat(table=table, position=n, **occupants[n]) for n in range(4)
            )
            tables.append(Table(self, table.code, [tokens.issue(person) for person in people]))
        return tables

    async def grow(self, size: int) -> None:
        """Open more tables, each some way into its first hand."""
        door = asyncio.Semaphore(8)

        async def begin(table: Table) -> None:
            async with door:
                await table.connect()
                for _ in range(self.rng.randint(1, 6 * self.people_a_table)):
                    await table.move()

        added = await asyncio.to_thread(self._seed, size - len(self.tables))
        await asyncio.gather(*map(begin, added))
        self.tables += added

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
