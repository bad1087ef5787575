"""The sockets that this process has open at one table."""

from contextlib import suppress
from time import monotonic
from typing import Protocol

import msgspec

from tables.domain.state import TableState, TurnId
from tables.infra import database, hub
from tables.infra.hub import Event, ToPlayer, ToRoom
from tables.infra.refusals import Refusal
from tables.sockets.views import Frames
from tables.store import clock, load
from tables.store.events import TableChanged

_HINT_IS_LOST_SECONDS = 3


class Viewer(Protocol):
    player_id: int | None
    shown: Frames | None
    """What it was last sent. None until it has been let in."""

    async def show(self, frames: Frames) -> None: ...

    async def send(self, text: str, /) -> None: ...


class TableRoom(hub.Room[Viewer]):
    decoder = msgspec.msgpack.Decoder(TableChanged | ToPlayer | ToRoom)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._latest: Frames | None = None
        self._hint_asked: tuple[TurnId, float] | None = None

    async def on_event(self, event: Event) -> None:
        match event:
            case TableChanged():
                for step in (*event.earlier, event):
                    if not (table := step.whole_table()):
                        hub.current().spawn(self.reload())
                        break
                    await self.show(table)
            case ToPlayer():
                self._hint_asked = None
                for viewer in self._admitted():
                    if viewer.player_id == event.player:
                        await viewer.send(event.frame)
            case ToRoom():
                for viewer in self._admitted():
                    if viewer.player_id not in event.not_for:
                        await viewer.send(event.frame)

    def _admitted(self) -> list[Viewer]:
        return [viewer for viewer in self.members if viewer.shown]

    async def show(self, table: TableState) -> None:
        """Send a version to everyone, unless they have had it or a later one."""
        if self._latest and table.version <= self._latest.state.version:
            return
        self._latest = frames = Frames(table, clock.now(), self._latest)
        for viewer in self._admitted():
            await viewer.show(frames)

    async def admit(self, viewer: Viewer, table: TableState) -> None:
        """Send a socket its first state, with the clock as it stands now."""
        await self.show(table)
        assert self._latest
        await viewer.show(Frames(self._latest.state, clock.now(), self._latest))

    def note_hint_asked(self, turn: TurnId) -> bool:
        """False if this hint is on its way already. It goes to all of its player's sockets."""
        asked, now = self._hint_asked, monotonic()
        if asked and asked[0] == turn and now < asked[1] + _HINT_IS_LOST_SECONDS:
            return False
        self._hint_asked = turn, now
        return True

    def is_behind(self, version: int) -> bool:
        return self._latest is not None and self._latest.state.version < version

    async def reload(self) -> None:
        with suppress(database.Unavailable, Refusal):  # The heartbeat will try again.
            await self.show(await database.run(load.table, self.name))
