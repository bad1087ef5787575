"""The lobby's socket. Each process reads the list once a second for all of its listeners, which
costs the same however busy the tables are, and adds nothing to a move."""

from contextlib import suppress
from typing import Any

import msgspec

from tables.infra import database, hub
from tables.infra.refusals import Refusal
from tables.models import Table
from tables.services import selectors
from tables.sockets import protocol, shapes, wire
from tables.sockets.base import RoomConsumer

ROOM = "lobby"
TABLES_SHOWN = 50


class LobbyRoom(hub.Room["LobbyConsumer"]):
    async def on_event(self, event: hub.Event) -> None:
        if isinstance(event, hub.ToRoom):
            for consumer in list(self.members):
                await consumer.show(event.frame)


class LobbyConsumer(RoomConsumer[LobbyRoom]):
    shown = ""

    async def connect(self) -> None:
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

    async def show(self, frame: str) -> None:
        if self.open and frame != self.shown:
            self.shown = frame
            await self.send(frame)


def listing(table: Table) -> dict[str, Any]:
    """A table as the lobby shows it."""
    listed: dict[str, Any] = msgspec.to_builtins(shapes.listed_table(selectors.outline(table)))
    return listed


def _read() -> str:
    tables = map(selectors.outline, selectors.public_tables()[:TABLES_SHOWN])
    return wire.encode(wire.Lobby([shapes.listed_table(table) for table in tables]))


async def refresh() -> None:
    if ROOM in hub.current().rooms:
        await hub.current().deliver(ROOM, hub.ToRoom(await database.run(_read)))
