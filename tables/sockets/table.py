"""A table's socket. Each message becomes one command, and states come back through the room."""

import asyncio
from contextlib import suppress
from time import perf_counter
from typing import assert_never
from urllib.parse import parse_qs
from uuid import UUID, uuid4

from django.conf import settings

from tables import codes, models, signals
from tables.domain import access, calls, hints, hosting, lifecycle, play, presence, seating, stalls
from tables.domain.state import Connection, TableState, TurnId
from tables.infra import database, hub, metrics, redis_status
from tables.infra.refusals import Refusal, no_such_table
from tables.infra.sql import Read
from tables.services import gate
from tables.sockets import chat, protocol
from tables.sockets.base import RoomConsumer
from tables.sockets.room import TableRoom
from tables.sockets.views import Frames
from tables.store.batches import submit

_SOCKETS = Read(models.Connection, ["table_id"])
_ELSEWHERE = "player_id = %s AND table_id <> (SELECT id FROM tables_table WHERE code = %s)"

# The tables of closed sockets whose rows are still there, because the database was away.
_unrecorded_departures: dict[UUID, str] = {}


class TableConsumer(RoomConsumer[TableRoom]):
    """Expects `player_id` in its scope, None for a stranger, and the `credential` that shows it."""

    shown: Frames | None = None
    registered = True
    _may_have_row = True

    async def connect(self) -> None:
        self.id = uuid4()
        self.player_id: int | None = self.scope["player_id"]
        self.lean = parse_qs(self.scope.get("query_string", b"")).get(b"lean") == [b"1"]
        await self.accept()
        try:
            code = codes.read_code(self.scope["url_route"]["kwargs"]["code"])
            if code is None:
                raise no_such_table()
            await self.enter(code, TableRoom, anonymous=self.player_id is None)
        except Refusal as refusal:
            await self.end(refusal)
        else:
            await self.register()

    async def register(self) -> None:
        """Be counted as present, and show the table. The heartbeat tries again after a fault."""
        self.registered = True
        try:
            table = await self._arrive()
            lines = await database.run(chat.recent, table, self.player_id)
        except database.Unavailable:
            self.registered = False
            return
        except Refusal as refusal:
            await self.end(refusal)
            return
        if not self.open:
            await self.left()
            return
        await self.room.admit(self, table)
        for line in lines:
            await self.send(line)

    async def _arrive(self) -> TableState:
        code, player_id = self.room.name, self.player_id
        await database.run(gate.check, code, player_id)
        elsewhere = None
        if settings.RATE_LIMITS and player_id is not None:
            elsewhere = len(await database.run(_SOCKETS.where, _ELSEWHERE, player_id, code))
        connection = Connection(self.id, player_id, hub.PROCESS_ID, self.scope["credential"])
        table = await submit(code, presence.arrive, connection, elsewhere)
        self._may_have_row = connection in table.connections or player_id is not None
        if table.origin.kind:
            # Someone who was shut out a moment ago had no row yet by which to end this socket.
            await database.run(gate.check, code, player_id)
        return table

    async def left(self) -> None:
        if self._may_have_row:
            await _depart(self.id, self.room.name)

    async def act(self, action: protocol.Action) -> None:
        code, me = self.room.name, self.player_id
        if me is None:
            raise Refusal("forbidden", "Only a guest or a signed-in player can do that.")
        match action:
            case protocol.Move():
                began, turn = perf_counter(), TurnId(code, action.match, action.seq)
                await submit(code, play.person_moves, me, turn, action.move)
                self.budget.refund()
                metrics.MOVE_SECONDS.observe(perf_counter() - began)
            case protocol.Hint():
                await self._ask_for_hint(me, TurnId(code, action.match, action.seq))
            case protocol.Chat():
                await database.run(chat.say, code, me, action.text, uuid4())
            case protocol.Sit():
                await submit(code, seating.sit, me, action.seat)
            case protocol.Leave():
                await submit(code, seating.leave, me)
            case protocol.Back():
                await submit(code, presence.come_back, me)
            case protocol.Entropy():
                await submit(code, lifecycle.add_entropy, me, action.value)
            case protocol.Rematch():
                await submit(code, lifecycle.ask_for_rematch, me)
            case protocol.Start():
                await submit(code, hosting.start, me)
            case protocol.SetSeat():
                await submit(code, hosting.set_seat, me, action.seat, action.to)
            case protocol.Remove():
                await submit(code, hosting.remove, me, action.seat, action.player)
            case protocol.AllowBack():
                await submit(code, access.allow_back, me, action.player)
            case protocol.MoveSeat():
                await submit(code, hosting.move_seat, me, action.seat, action.to)
            case protocol.Lock():
                await submit(code, access.lock, me, action.locked)
            case protocol.DropIn():
                await submit(code, access.drop_in, me, action.open)
            case protocol.SetHints():
                await submit(code, hints.set_hints, me, action.hints)
            case protocol.Nudge():
                await submit(code, stalls.nudge, me, action.seat)
            case protocol.StandIn():
                await submit(code, stalls.stand_in, me, action.seat)
            case protocol.SwapPartners():
                await submit(code, hosting.swap_partners, me)
            case protocol.CallLink():
                await submit(code, calls.set_link, me, action.url)
            case _:
                assert_never(action)

    async def _ask_for_hint(self, player_id: int, turn: TurnId) -> None:
        if redis_status.is_down():
            raise Refusal("unavailable", "Hints can’t be worked out just now. Try again soon.")
        await submit(turn.code, hints.ask, player_id, turn)
        if self.room.note_hint_asked(turn):
            await database.run(lambda: signals.hint_asked.send_robust(None, turn=turn))

    async def show(self, frames: Frames) -> None:
        since = self.shown
        if not self.open or (since and since.state.version >= frames.state.version):
            return
        self.shown = frames
        if frames.state.closed:
            await self.end(Refusal("not_found", "This table has closed."))
        elif self.lean:
            await self.send(frames.lean(self.player_id, since))
        else:
            await self.send(frames.whole(self.player_id))


def open_sockets() -> list[TableConsumer]:
    members = (member for room in hub.current().rooms.values() for member in room.members)
    return [member for member in members if isinstance(member, TableConsumer) and member.open]


async def _depart(connection_id: UUID, code: str) -> None:
    try:
        with suppress(Refusal):  # The table has closed.
            await submit(code, presence.depart, [connection_id])
    except database.Unavailable:
        _unrecorded_departures[connection_id] = code


async def finish_departures() -> None:
    departures = list(_unrecorded_departures.items())
    _unrecorded_departures.clear()
    await asyncio.gather(*(_depart(*departure) for departure in departures))
