"""What every socket shares: a room to listen to, a budget, and refusals in one form."""

import logging
from collections import Counter
from contextlib import suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer

from tables import broadcast, limits, metrics, protocol
from tables.events import Event
from tables.refusals import Code, Refusal

logger = logging.getLogger(__name__)

_CLOSE_CODES: dict[Code, int] = {"forbidden": 4403, "not_found": 4404, "rate_limited": 4429}

# Sockets that no player's row accounts for, by the address that they come from.
_anonymous: Counter[str] = Counter()


class RoomConsumer(AsyncWebsocketConsumer):
    """It has no channel of its own: the process's hub listens to the layer for every socket."""

    def __init__(self) -> None:
        super().__init__()
        self.open = False
        self.budget = limits.MessageBudget()
        self._room: str | None = None
        self._address: str | None = None

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        # For every frame, Channels' own loop makes a task and visits its one database thread.
        self.scope, self.base_send = scope, send
        with suppress(StopConsumer), metrics.SOCKETS.track_inprogress():
            while True:
                message = await receive()
                await getattr(self, get_handler_name(message))(message)

    async def enter(self, room: str, *, anonymous: bool) -> None:
        if anonymous:
            address = self.scope["client"][0]
            limit = limits.ANONYMOUS_SOCKETS_AN_ADDRESS
            message = f"Your network has {limit} sockets open that are only watching. Close one."
            limits.check_count(_anonymous[address], limit, message)
            self._address = address
            _anonymous[address] += 1
        self.open, self._room = True, room
        await broadcast.hub().join(room, self)

    async def websocket_disconnect(self, message: dict[str, Any]) -> None:
        self.open = False
        if self._address is not None:
            _anonymous[self._address] -= 1
            if not _anonymous[self._address]:
                del _anonymous[self._address]
        if self._room is not None:
            await broadcast.hub().leave(self._room, self)
            await self.left()
        raise StopConsumer

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.open:
            return
        try:
            self.budget.spend()
            message = protocol.read(text_data)
            if isinstance(message, protocol.Ping):
                await self.send(protocol.write("pong"))
            else:
                await self.act(message)
        except Refusal as refusal:
            metrics.REFUSALS.labels(refusal.code).inc()
            await self.send(protocol.error(refusal))
        except Exception:
            logger.exception("A message could not be handled")
            trouble = Refusal("unavailable", "Something went wrong on the server. Try again.")
            await self.send(protocol.error(trouble))

    async def end(self, refusal: Refusal) -> None:
        self.open = False
        await self.send(protocol.error(refusal))
        await self.close(_CLOSE_CODES[refusal.code])

    async def act(self, action: protocol.Action) -> None:
        raise NotImplementedError

    async def hear(self, event: Event) -> None:
        raise NotImplementedError

    async def left(self) -> None:
        """The socket has closed, and is out of its room."""
