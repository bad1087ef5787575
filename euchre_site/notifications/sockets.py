"""`/ws/v1/me/`: it makes a player online, and brings their news."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec

from euchre_site.accounts.sockets import identify
from euchre_site.notifications import news, presence, signals
from tables import RoomConsumer
from tables.infra import database, hub, limits
from tables.infra.refusals import Refusal

SOCKETS_A_PLAYER = 20
_CONNECT_AGAIN = 4000
_ENDED = "You are no longer logged in here."


class NewsRoom(hub.Room["NewsConsumer"]):
    """One player's sockets in this process."""

    decoder = msgspec.msgpack.Decoder(hub.ToRoom | news.AccessEnded | news.AccessRenewed)

    async def on_event(self, event: hub.Event) -> None:
        for socket in list(self.members):
            match event:
                case hub.ToRoom():
                    await socket.show(event.frame)
                case news.AccessEnded() if event.credential in (None, socket.credential):
                    if socket.is_listening:
                        await socket.end(Refusal("forbidden", _ENDED))
                case news.AccessRenewed() if event.credential == socket.credential:
                    socket.credential = event.new_credential


class NewsConsumer(RoomConsumer[NewsRoom]):
    """Expects `player_id` in its scope, None for a stranger, and the `credential` that shows it."""

    player_id: int
    is_behind = False
    """Whether it may have missed something, because Redis or the database was away."""
    _accepted = False

    @property
    def is_listening(self) -> bool:
        return self.open and self._accepted

    async def connect(self) -> None:
        self.credential: str = self.scope["credential"]
        try:
            await self._join()
        except Refusal as refusal:
            await self.accept()
            await self.end(refusal)
            return
        # The player is online, and hears their news, by the time that they see the socket open.
        changes = await asyncio.to_thread(presence.renew, [self.player_id])
        hub.current().spawn(_announce(changes))
        await self.accept()
        self._accepted = True
        await self.catch_up()

    async def _join(self) -> None:
        if self.scope["player_id"] is None:
            raise Refusal("forbidden", "Only a guest or a signed-in player has news.")
        self.player_id = self.scope["player_id"]
        name = news.room_name(self.player_id)
        if room := hub.current().rooms.get(name):
            message = f"You have {SOCKETS_A_PLAYER} pages open. Close one."
            limits.check_count(len(room.members), SOCKETS_A_PLAYER, message)
        await self.enter(name, NewsRoom, anonymous=False)

    async def catch_up(self) -> None:
        """Make up for the events that came while it could not hear: the end of its access too."""
        self.is_behind = False
        try:
            frames = await database.run(self._waiting)
        except database.Unavailable:
            self.is_behind = True
            return
        if frames is not None:
            for frame in frames:
                await self.show(frame)
        elif self.open:
            # Its session may only have a new key. The next handshake will tell.
            self.open = False
            await self.close(_CONNECT_AGAIN)

    def _waiting(self) -> list[str] | None:
        with suppress(Refusal):
            if identify(self.scope)[0] == self.player_id:
                return news.waiting_for(self.player_id)
        return None

    async def show(self, frame: str) -> None:
        if self.is_listening:
            await self.send(frame)

    async def act(self, action: Any) -> None:
        raise Refusal("bad_message", "This socket only brings news. Send that on a table's socket.")


async def keep_up() -> None:
    """Renew this process's players, and see to the sockets that an outage left behind."""
    rooms = [room for room in hub.current().rooms.values() if isinstance(room, NewsRoom)]
    sockets = [socket for room in rooms for socket in room.members if socket.is_listening]
    changes = await asyncio.to_thread(presence.renew, {socket.player_id for socket in sockets})
    for socket in sockets:
        if changes.redis_away:
            socket.is_behind = True
        elif socket.is_behind:
            hub.current().spawn(socket.catch_up())
    hub.current().spawn(_announce(changes))


async def _announce(changes: presence.Changes) -> None:
    if changes.came or changes.went:
        with suppress(database.Unavailable):
            await database.run(_send_signals, changes)


def _send_signals(changes: presence.Changes) -> None:
    for players, online in ((changes.came, True), (changes.went, False)):
        for player_id in players:
            signals.presence_changed.send_robust(None, player_id=player_id, online=online)
