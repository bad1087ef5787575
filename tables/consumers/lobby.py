"""The lobby's socket. Each process reads the list once a second for all of its listeners, which
costs the same however busy the tables are, and adds nothing to a move."""

from contextlib import suppress

from tables import broadcast, database, protocol, selectors
from tables.consumers.base import RoomConsumer
from tables.events import Event, Talk
from tables.refusals import Refusal

ROOM = "lobby"
TABLES_SHOWN = 50


class LobbyConsumer(RoomConsumer):
    shown = ""

    async def connect(self) -> None:
        await self.accept()
        try:
            await self.enter(ROOM, anonymous=True)
        except Refusal as refusal:
            await self.end(refusal)
            return
        with suppress(Refusal):  # The database is away, and the heartbeat will try again.
            await self.hear(await database.run(_read))

    async def act(self, action: protocol.Action) -> None:
        raise Refusal("bad_message", "The lobby only lists tables. Send that on a table's socket.")

    async def hear(self, event: Event) -> None:
        if self.open and isinstance(event, Talk) and event.frame != self.shown:
            self.shown = event.frame
            await self.send(event.frame)


def _read() -> Talk:
    tables = [selectors.listing(table) for table in selectors.public_tables()[:TABLES_SHOWN]]
    return Talk(protocol.write("lobby", tables=tables), set())


async def refresh() -> None:
    hub = broadcast.hub()
    if ROOM in hub.rooms:
        await hub.deliver(ROOM, await database.run(_read))
