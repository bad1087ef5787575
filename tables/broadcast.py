"""Carries events to the sockets in a room, in this process and in the others.

A process holds one channel of the channel layer, and shares what arrives among its own sockets.
The layer stores nothing, so an event can be lost; the heartbeat notices, and sends the state again.
"""

import asyncio
import logging
from threading import Lock, Thread
from typing import Protocol
from uuid import uuid4

from channels.layers import get_channel_layer
from redis import RedisError

from tables import events

logger = logging.getLogger(__name__)

PROCESS_ID = uuid4()
_LAYER_FAULTS = (RedisError, OSError)
_LAYER_SECONDS = 2


class Listener(Protocol):
    async def hear(self, event: events.Event) -> None: ...


class Hub:
    """This process's rooms. It lives on one event loop, and only `publish` is for other threads."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.rooms: dict[str, set[Listener]] = {}
        self.alone = False
        """Whether the heartbeat last found no other web process to send states to."""
        self._layer = get_channel_layer()
        self._channel: str | None = None
        self._subscribed: set[str] = set()
        self._sending: set[asyncio.Task[None]] = set()
        self._subscribing = asyncio.Lock()
        self._receiver: asyncio.Task[None] | None = None

    async def join(self, room: str, listener: Listener) -> None:
        self.rooms.setdefault(room, set()).add(listener)
        await self._follow(room)

    async def leave(self, room: str, listener: Listener) -> None:
        listeners = self.rooms.get(room, set())
        listeners.discard(listener)
        if not listeners:
            self.rooms.pop(room, None)
            await self._follow(room)

    async def mend(self) -> None:
        """Catch up with whatever could not be told to the layer while it was away."""
        for room in self.rooms.keys() ^ self._subscribed:
            if not await self._follow(room):
                return

    def post(self, room: str, event: events.Event) -> None:
        task = self.loop.create_task(self._send(room, event))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)

    async def _send(self, room: str, event: events.Event) -> None:
        await self.deliver(room, event)
        if self.alone and isinstance(event, events.Snapshot):
            return
        message = {"type": "event", "room": room, "from": PROCESS_ID.hex}
        try:
            async with asyncio.timeout(_LAYER_SECONDS):
                await self._layer.group_send(room, {**message, "event": events.pack(event)})
        except _LAYER_FAULTS as fault:
            logger.warning("The channel layer is away: %s", type(fault).__name__)

    async def deliver(self, room: str, event: events.Event) -> None:
        for listener in tuple(self.rooms.get(room, ())):
            try:
                await listener.hear(event)
            except Exception:
                logger.exception("A socket could not be sent an event")

    async def _follow(self, room: str) -> bool:
        """Be in the room's group exactly while the room has listeners here."""
        try:
            async with asyncio.timeout(_LAYER_SECONDS), self._subscribing:
                if self._channel is None:
                    self._channel = await self._layer.new_channel()
                    self._receiver = asyncio.create_task(self._receive())
                if room in self.rooms and room not in self._subscribed:
                    await self._layer.group_add(room, self._channel)
                    self._subscribed.add(room)
                elif room not in self.rooms and room in self._subscribed:
                    self._subscribed.discard(room)
                    await self._layer.group_discard(room, self._channel)
        except _LAYER_FAULTS:
            return False
        return True

    async def _receive(self) -> None:
        while True:
            message = await self._layer.receive(self._channel)
            if message["from"] == PROCESS_ID.hex:
                continue
            try:
                event = events.unpack(message["event"])
            except ValueError:
                logger.warning("Another process sent an event that this version can't read")
            else:
                await self.deliver(message["room"], event)


_hub: Hub | None = None
_hub_lock = Lock()


def hub() -> Hub:
    """The hub of the running loop, which is the one that serves this process's sockets."""
    global _hub
    loop = asyncio.get_running_loop()
    with _hub_lock:
        if _hub is None or _hub.loop is not loop:
            _hub = Hub(loop)
        return _hub


def publish(room: str, event: events.Event) -> None:
    """Send an event from any thread, without waiting for it to arrive."""
    global _hub
    with _hub_lock:
        if _hub is None or _hub.loop.is_closed():
            # A worker has no loop. One that lasts keeps its Redis connection from task to task.
            _hub = Hub(asyncio.new_event_loop())
            Thread(target=_hub.loop.run_forever, name="publisher", daemon=True).start()
        _hub.loop.call_soon_threadsafe(_hub.post, room, event)
