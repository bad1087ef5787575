"""A table's socket: it decodes a frame, calls one service, and passes on what is published."""

import logging
from contextlib import suppress
from typing import Any, assert_never
from uuid import UUID, uuid4

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer

from tables import broadcast, codes, database, protocol, states
from tables.events import Event, Snapshot, Whisper
from tables.live import TurnId
from tables.refusals import Refusal, no_such_table
from tables.services import matches, play, presence, seating

logger = logging.getLogger(__name__)

CLOSE_NO_TABLE = 4404

# Closed sockets whose rows are still there, because the database was away.
_departures: set[tuple[str, int, UUID]] = set()


class TableConsumer(AsyncWebsocketConsumer):
    """Expects `scope["player_id"]`, which is None for someone who is not signed in."""

    # The process's hub listens to the channel layer for all of its sockets.
    channel_layer_alias = None

    def __init__(self) -> None:
        super().__init__()
        self.id = uuid4()
        self.code = ""
        self.player_id: int | None = None
        self.version = -1
        self.registered = True
        self.open = False

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first visit its one database thread, for every frame of every socket.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.code = codes.read_code(self.scope["url_route"]["kwargs"]["code"]) or ""
        self.player_id = self.scope["player_id"]
        await self.accept()
        if not self.code:
            await self._end(no_such_table())
            return
        self.open = True
        await broadcast.hub().join(self.code, self)
        await self.register()

    async def register(self) -> None:
        """Be counted as present, and show the table. The heartbeat tries again after a fault."""
        self.registered = True
        try:
            snapshot = await database.run(
                presence.arrive, self.code, self.player_id, self.id, broadcast.PROCESS_ID
            )
        except Refusal as refusal:
            if refusal.code == "unavailable":
                self.registered = False
            else:
                await self._end(refusal)
            return
        if self.open:
            await self.hear(snapshot)
        else:
            self._note_departure()

    async def websocket_disconnect(self, message: dict[str, Any]) -> None:
        self.open = False
        if self.code:
            await broadcast.hub().leave(self.code, self)
            self._note_departure()
            with suppress(Refusal):
                await finish_departures()
        raise StopConsumer

    def _note_departure(self) -> None:
        if self.player_id is not None:
            _departures.add((self.code, self.player_id, self.id))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.open:
            return
        try:
            message = protocol.read(text_data)
            if isinstance(message, protocol.Ping):
                await self.send(protocol.write("pong"))
            elif self.player_id is None:
                raise Refusal("forbidden", "Only a guest or a signed-in player can do that.")
            else:
                await database.run(_act, self.code, self.player_id, message)
        except Refusal as refusal:
            await self.send(protocol.error(refusal))
        except Exception:
            logger.exception("A message could not be handled")
            trouble = Refusal("unavailable", "Something went wrong on the server. Try again.")
            await self.send(protocol.error(trouble))

    async def hear(self, event: Event) -> None:
        if not self.open:
            return
        match event:
            case Snapshot(closed=True):
                await self._end(Refusal("not_found", "This table has closed."))
            case Snapshot():
                if event.version > self.version:
                    self.version = event.version
                    await self.send(states.frame(event, self.player_id))
            case Whisper():
                if event.player == self.player_id:
                    await self.send(event.frame)

    async def _end(self, refusal: Refusal) -> None:
        self.open = False
        await self.send(protocol.error(refusal))
        await self.close(CLOSE_NO_TABLE)


def _act(code: str, player_id: int, message: protocol.Incoming) -> None:
    match message:
        case protocol.Move():
            play.person_moves(player_id, TurnId(code, message.match, message.seq), message.move)
        case protocol.Hint():
            play.ask_for_hint(player_id, TurnId(code, message.match, message.seq))
        case protocol.Sit():
            seating.sit(code, player_id, message.seat)
        case protocol.Leave():
            seating.leave(code, player_id)
        case protocol.Start():
            matches.start(code, player_id)
        case protocol.Rematch():
            matches.rematch(code, player_id)
        case protocol.Ping():
            pass
        case _:
            assert_never(message)


def open_sockets() -> list[TableConsumer]:
    listeners = (listener for room in broadcast.hub().rooms.values() for listener in room)
    return [socket for socket in listeners if isinstance(socket, TableConsumer) and socket.open]


async def finish_departures() -> None:
    while _departures:
        departure = _departures.pop()
        try:
            await database.run(presence.depart, *departure)
        except Refusal:
            _departures.add(departure)
            raise
