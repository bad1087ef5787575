"""Carries events to rooms of sockets, in this process and in the others.

A process holds one channel of the channel layer, and shares what arrives among its own rooms.
The layer stores nothing, so an event can be lost; the heartbeat notices, and sends the state again.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from threading import Lock, Thread
from typing import Any, Generic, TypeVar
from uuid import uuid4

import msgspec
from channels.layers import DEFAULT_CHANNEL_LAYER, channel_layers
from redis import RedisError

from tables.infra import redis_status

logger = logging.getLogger(__name__)
logging.getLogger("channels_redis.pubsub").addFilter(redis_status.ReportInstead())

PROCESS_ID = uuid4()
_LAYER_FAULTS = (RedisError, OSError)
_LAYER_SECONDS = 2
# A new socket waits this long to be subscribed. The heartbeat makes up for what it misses.
_JOIN_SECONDS = 0.5
_ECHOES_MISSED = 2

Member = TypeVar("Member")
AnyRoom = TypeVar("AnyRoom", bound="Room[Any]")


class Event(msgspec.Struct, tag=True, frozen=True):
    def __repr__(self) -> str:
        # An event may hold hidden cards, which must not reach a log.
        return f"{type(self).__name__}()"

    @property
    def is_resent(self) -> bool:
        """Whether a process that misses it will catch up by itself."""
        return False

    def encode(self) -> bytes:
        """The form in which it goes to other processes."""
        return msgspec.msgpack.encode(self)


class ToPlayer(Event, frozen=True):
    """A frame for one player's sockets."""

    player: int
    frame: str


class ToRoom(Event, frozen=True):
    """A frame for every socket but those of some players."""

    frame: str
    not_for: frozenset[int] = frozenset()


class Room(Generic[Member]):
    """The sockets of this process that hear the same events."""

    decoder: msgspec.msgpack.Decoder[Any] = msgspec.msgpack.Decoder(ToPlayer | ToRoom)

    def __init__(self, name: str) -> None:
        self.name = name
        self.members: set[Member] = set()

    async def on_event(self, event: Event) -> None:
        raise NotImplementedError


class Hub:
    """This process's rooms. It lives on one event loop, and only `publish` is for other threads."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.rooms: dict[str, Room[Any]] = {}
        self.alone = False
        """Whether the heartbeat last found no other web process."""
        self._layer = channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
        self._channel: str | None = None
        self._subscribed: set[str] = set()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._receiver: asyncio.Task[None] | None = None
        self._echoes_awaited = 0
        self._subscribing = asyncio.Lock()

    async def join(self, name: str, kind: Callable[[str], AnyRoom], member: object) -> AnyRoom:
        room: Any = self.rooms.get(name) or self.rooms.setdefault(name, kind(name))
        room.members.add(member)
        if name not in self._subscribed:
            await asyncio.wait([self.spawn(self._follow(name))], timeout=_JOIN_SECONDS)
        return room  # type: ignore[no-any-return]

    def leave(self, room: Room[Any], member: object) -> None:
        room.members.discard(member)
        if not room.members:
            del self.rooms[room.name]
            self.spawn(self._follow(room.name))

    async def repair(self) -> None:
        """Start listening afresh if nothing gets through, and catch up with the subscriptions."""
        if redis_status.is_down():
            return
        if self._receiver and (self._receiver.done() or self._echoes_awaited >= _ECHOES_MISSED):
            await self._start_afresh()
        for name in self.rooms.keys() ^ self._subscribed:
            if not await self._follow(name):
                return
        if self._channel:
            # A link can go silent with no error, so the hub checks that it can hear itself.
            self._echoes_awaited += 1
            try:
                async with asyncio.timeout(_LAYER_SECONDS):
                    await self._layer.send(self._channel, {"type": "echo"})
            except _LAYER_FAULTS as fault:
                redis_status.failed(fault)

    async def _start_afresh(self) -> None:
        async with self._subscribing:
            old, receiver = self._layer, self._receiver
            self._layer = channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
            self._channel, self._receiver, self._echoes_awaited = None, None, 0
            self._subscribed.clear()
        assert receiver
        fault = receiver.exception() if receiver.done() and not receiver.cancelled() else None
        logger.warning("Nothing was heard from the channel layer. Listening again.", exc_info=fault)
        receiver.cancel()
        with suppress(*_LAYER_FAULTS):
            async with asyncio.timeout(_LAYER_SECONDS):
                await old.flush()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = self.loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def send(self, events: Sequence[tuple[str, Event]]) -> None:
        for name, event in events:
            await self.deliver(name, event)
        remote = [(name, event) for name, event in events if not (self.alone and event.is_resent)]
        if not remote or redis_status.is_down():
            return
        try:
            async with asyncio.timeout(_LAYER_SECONDS):
                for name, event in remote:
                    message = {"type": "event", "room": name, "from": PROCESS_ID.hex}
                    await self._layer.group_send(name, {**message, "event": event.encode()})
        except _LAYER_FAULTS as fault:
            redis_status.failed(fault)

    async def deliver(self, name: str, event: Event) -> None:
        """To this process's room alone."""
        try:
            if room := self.rooms.get(name):
                await room.on_event(event)
        except Exception:
            logger.exception("A room could not be sent an event")

    async def _follow(self, name: str) -> bool:
        """Be in the room's group exactly while the room has members here."""
        if (name in self.rooms) == (name in self._subscribed):
            return True
        if redis_status.is_down():
            return False
        try:
            async with asyncio.timeout(_LAYER_SECONDS), self._subscribing:
                if self._channel is None:
                    self._channel = await self._layer.new_channel()
                    self._receiver = self.spawn(self._receive())
                if name in self.rooms and name not in self._subscribed:
                    await self._layer.group_add(name, self._channel)
                    self._subscribed.add(name)
                elif name not in self.rooms and name in self._subscribed:
                    self._subscribed.discard(name)
                    await self._layer.group_discard(name, self._channel)
        except _LAYER_FAULTS as fault:
            redis_status.failed(fault)
            return False
        return True

    async def _receive(self) -> None:
        while True:
            message = await self._layer.receive(self._channel)
            self._echoes_awaited = 0
            room = self.rooms.get(message.get("room"))
            if room is None or message["from"] == PROCESS_ID.hex:
                continue
            try:
                event = room.decoder.decode(message["event"])
            except msgspec.DecodeError:
                logger.warning("Another process sent an event that this version can't read")
            else:
                await self.deliver(room.name, event)


_hub: Hub | None = None
_hub_lock = Lock()


def current() -> Hub:
    """The hub of the running loop, which is the one that serves this process's sockets."""
    global _hub
    loop = asyncio.get_running_loop()
    with _hub_lock:
        if _hub is None or _hub.loop is not loop:
            _hub = Hub(loop)
        return _hub


def publish(*events: tuple[str, Event]) -> None:
    """Send events, each with its room's name, from any thread and without waiting."""
    global _hub
    with _hub_lock:
        if _hub is None or _hub.loop.is_closed():
            # A worker has no loop. One that lasts keeps its Redis connection from task to task.
            _hub = Hub(asyncio.new_event_loop())
            Thread(target=_hub.loop.run_forever, name="publisher", daemon=True).start()
        hub = _hub
    hub.loop.call_soon_threadsafe(lambda: hub.spawn(hub.send(events)))
