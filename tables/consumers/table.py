"""A table's socket."""

from contextlib import suppress
from time import perf_counter
from typing import assert_never
from uuid import uuid4

from tables import broadcast, codes, database, metrics, protocol, states
from tables.consumers.base import RoomConsumer
from tables.events import Event, Snapshot, Talk, Whisper
from tables.live import TurnId
from tables.refusals import Refusal, no_such_table
from tables.services import chat, hosting, matches, play, presence, seating

# Closed sockets whose rows are still there, because the database was away.
_departures: set[presence.Socket] = set()


class TableConsumer(RoomConsumer):
    """Expects `player_id` in its scope, None for a stranger, and the `credential` that shows it."""

    socket: presence.Socket
    version = -1
    registered = True

    async def connect(self) -> None:
        code = codes.read_code(self.scope["url_route"]["kwargs"]["code"])
        player_id = self.scope["player_id"]
        await self.accept()
        try:
            if code is None:
                raise no_such_table()
            self.socket = presence.Socket(uuid4(), code, player_id, self.scope["credential"])
            await self.enter(code, anonymous=player_id is None)
        except Refusal as refusal:
            await self.end(refusal)
        else:
            await self.register()

    async def register(self) -> None:
        """Be counted as present, and show the table. The heartbeat tries again after a fault."""
        self.registered = True
        try:
            snapshot, lines = await database.run(_arrive, self.socket)
        except Refusal as refusal:
            if refusal.code == "unavailable":
                self.registered = False
            else:
                await self.end(refusal)
            return
        if not self.open:
            await self.left()
            return
        await self.hear(snapshot)
        for line in lines:
            await self.send(line)

    async def left(self) -> None:
        if self.socket.player_id is not None:
            _departures.add(self.socket)
            with suppress(Refusal):
                await finish_departures()

    async def act(self, action: protocol.Action) -> None:
        if self.socket.player_id is None:
            raise Refusal("forbidden", "Only a guest or a signed-in player can do that.")
        began = perf_counter()
        await database.run(_act, self.socket.code, self.socket.player_id, action)
        if isinstance(action, protocol.Move):
            self.budget.refund()
            metrics.MOVE_SECONDS.observe(perf_counter() - began)

    async def hear(self, event: Event) -> None:
        if not self.open:
            return
        player_id = self.socket.player_id
        match event:
            case Snapshot(closed=True):
                await self.end(Refusal("not_found", "This table has closed."))
            case Snapshot():
                if event.version > self.version:
                    self.version = event.version
                    await self.send(states.frame(event, player_id))
            case Whisper():
                if event.player == player_id:
                    await self.send(event.frame)
            case Talk():
                # A socket's first frame is always a state. Its chat follows from the database.
                if self.version >= 0 and player_id not in event.not_for:
                    await self.send(event.frame)


def _arrive(socket: presence.Socket) -> tuple[Snapshot, list[str]]:
    snapshot = presence.arrive(socket, broadcast.PROCESS_ID)
    return snapshot, chat.recent(socket.code, socket.player_id, socket.player_id in snapshot.seated)


def _act(code: str, player_id: int, action: protocol.Action) -> None:
    match action:
        case protocol.Move():
            play.person_moves(player_id, TurnId(code, action.match, action.seq), action.move)
        case protocol.Hint():
            play.ask_for_hint(player_id, TurnId(code, action.match, action.seq))
        case protocol.Chat():
            chat.say(code, player_id, action.text)
        case protocol.Sit():
            seating.sit(code, player_id, action.seat)
        case protocol.Leave():
            seating.leave(code, player_id)
        case protocol.Back():
            presence.come_back(code, player_id)
        case protocol.Entropy():
            matches.add_entropy(code, player_id, action.value)
        case protocol.Rematch():
            matches.ask_for_rematch(code, player_id)
        case protocol.Start():
            hosting.start(code, player_id)
        case protocol.SetSeat():
            hosting.set_seat(code, player_id, action.seat, action.to)
        case protocol.Remove():
            hosting.remove(code, player_id, action.seat)
        case protocol.SwapPartners():
            hosting.swap_partners(code, player_id)
        case _:
            assert_never(action)


def open_sockets() -> list[TableConsumer]:
    listeners = (listener for room in broadcast.hub().rooms.values() for listener in room)
    return [socket for socket in listeners if isinstance(socket, TableConsumer) and socket.open]


async def finish_departures() -> None:
    while _departures:
        departure = _departures.pop()
        try:
            await database.run(presence.depart, departure)
        except Refusal:
            _departures.add(departure)
            raise
