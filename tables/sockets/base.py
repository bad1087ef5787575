"""What every socket shares: a room to listen to, a budget, and refusals in one form."""

import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer

from tables.infra import database, hub, limits, metrics
from tables.infra.refusals import Code, Refusal, unavailable
from tables.sockets import protocol, wire

logger = logging.getLogger(__name__)

_CLOSE_CODES: dict[Code, int] = {"forbidden": 4403, "not_found": 4404, "rate_limited": 4429}
_PONG = wire.encode(wire.Pong())

# Sockets that no player's row accounts for, by the address that they come from.
_anonymous: Counter[str] = Counter()


class RoomConsumer(AsyncWebsocketConsumer, Generic[hub.AnyRoom]):
    """It has no channel of its own: the process's hub listens to the layer for every socket."""

    room: hub.AnyRoom

    def __init__(self) -> None:
        super().__init__()
        self.open = False
        self.budget = limits.MessageBudget()
        self._entered = False
        self._address: str | None = None

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        # For every frame, Channels' own loop makes a task and visits its one database thread.
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer), metrics.SOCKETS.track_inprogress():
                while True:
                    message = await receive()
                    await getattr(self, get_handler_name(message))(message)
        finally:
            # Also when the server cancels a socket that has closed while it was waiting.
            self._leave()

    async def enter(
        self, name: str, kind: Callable[[str], hub.AnyRoom], *, anonymous: bool
    ) -> None:
        if anonymous:
            address = self.scope["client"][0]
            limit = limits.ANONYMOUS_SOCKETS_AN_ADDRESS
            message = f"Your network has {limit} sockets open that are only watching. Close one."
            limits.check_count(_anonymous[address], limit, message)
            self._address = address
            _anonymous[address] += 1
        self.room = await hub.current().join(name, kind, self)
        self.open = self._entered = True

    async def websocket_disconnect(self, message: dict[str, Any]) -> None:
        raise StopConsumer

    def _leave(self) -> None:
        self.open = False
        if self._address is not None:
            _anonymous[self._address] -= 1
            if not _anonymous[self._address]:
                del _anonymous[self._address]
        if self._entered:
            hub.current().leave(self.room, self)
            hub.current().spawn(self.left())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.open:
            return
        try:
            self.budget.spend()
            message = protocol.read(text_data)
            if isinstance(message, protocol.Ping):
                await self.send(_PONG)
            else:
                await self.act(message)
        except Refusal as refusal:
            await self._refuse(refusal)
        except database.Unavailable:
            await self._refuse(unavailable())
        except Exception:
            logger.exception("A message could not be handled")
            await self._refuse(
                Refusal("unavailable", "Something went wrong on the server. Try again.")
            )

    async def _refuse(self, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        await self.send(wire.encode(wire.Error(refusal.code, refusal.message)))

    async def end(self, refusal: Refusal) -> None:
        self.open = False
        await self._refuse(refusal)
        await self.close(_CLOSE_CODES[refusal.code])

    async def act(self, action: protocol.Action) -> None:
        raise NotImplementedError

    async def left(self) -> None:
        """The socket has closed, and is out of its room."""
