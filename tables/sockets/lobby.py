"""The lobby's socket. Each process reads the list once a second for all of its listeners, which
costs the same however busy the tables are, and adds nothing to a move."""

from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

import msgspec

from tables.infra import database, hub
from tables.infra.refusals import Refusal
from tables.models import Table
from tables.services import selectors
from tables.sockets import protocol, shapes, wire
from tables.sockets.base import RoomConsumer
from tables.store import clock

ROOM = "lobby"
TABLES_SHOWN = 50


class _Frames(hub.Event, frozen=True):
    tables: str = ""
    count: str = ""


class LobbyRoom(hub.Room["LobbyConsumer"]):
    async def on_event(self, event: hub.Event) -> None:
        if isinstance(event, _Frames):
            for consumer in list(self.members):
                await consumer.show(event)


class LobbyConsumer(RoomConsumer[LobbyRoom]):
    shown = _Frames()
    wants_count = False

    async def connect(self) -> None:
        # Only a socket that asks is sent the count, which private tables change too.
        self.wants_count = parse_qs(self.scope.get("query_string", b"")).get(b"count") == [b"1"]
        await self.accept()
        try:
            await self.enter(ROOM, LobbyRoom, anonymous=True)
        except Refusal as refusal:
            await self.end(refusal)
            return
        with suppress(database.Unavailable):  # The heartbeat will try again.
            await self.show(await database.run(_read))

    async def act(self, action: protocol.Action) -> None:
        raise Refusal("bad_message", "The lobby only lists tables. Send that on a table's socket.")

    async def show(self, frames: _Frames) -> None:
        before, self.shown = self.shown, frames
        if self.open and frames.tables != before.tables:
            await self.send(frames.tables)
        if self.open and self.wants_count and frames.count != before.count:
            await self.send(frames.count)


def listing(table: Table) -> dict[str, Any]:
    """A table as the lobby shows it."""
    shape = shapes.listed_table(selectors.outline(table), clock.now())
    listed: dict[str, Any] = msgspec.to_builtins(shape)
    return listed


def _read() -> _Frames:
    tables = map(selectors.outline, selectors.public_tables()[:TABLES_SHOWN])
    listed = wire.Lobby([shapes.listed_table(table, clock.now()) for table in tables])
    return _Frames(wire.encode(listed), wire.encode(wire.Playing(selectors.count_playing())))


async def refresh() -> None:
    if ROOM in hub.current().rooms:
        await hub.current().deliver(ROOM, await database.run(_read))
