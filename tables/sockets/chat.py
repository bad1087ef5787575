"""Talk at a table."""

from uuid import UUID

from django.contrib.auth import get_user_model
from limits import RateLimitItemPerMinute

from tables.domain import seats
from tables.domain.state import TableState
from tables.infra import hub, limits
from tables.infra.refusals import no_such_table
from tables.infra.sql import Read
from tables.infra.text import one_line
from tables.models import ChatLine, Mute
from tables.sockets import wire
from tables.store import load

LENGTH = 300
LINES = RateLimitItemPerMinute(30)
_LINES_KEPT_IN_VIEW = 30

_MUTES = Read(Mute, ["player_id"])
_LATEST = Read(
    ChatLine,
    ["id", "player_id", "seat", "text", "gallery", "said_at"],
    [("name", load.NAME_OF.format("player_id"))],
    order=f"id DESC LIMIT {_LINES_KEPT_IN_VIEW}",
)
_AUDIBLE = (
    "table_id = %s AND times_opened = %s AND (%s OR NOT gallery)"
    " AND player_id NOT IN (SELECT muted_id FROM tables_mute WHERE tables_mute.player_id = %s)"
)


def say(code: str, player_id: int, text: str, key: UUID) -> None:
    """Said again with the same `key`, a line is still stored once."""
    text = one_line(text, "A chat message", LENGTH)
    message = f"You can send {LINES.amount} chat messages a minute. Wait a little."
    limits.spend(LINES, "chat", player_id, message=message)
    table = load.table(code)
    if table.closed:
        raise no_such_table()
    seats.check_not_removed(table, player_id)
    seat = table.seat_of(player_id)
    name = seat.name if seat and seat.name else str(get_user_model().objects.get(pk=player_id))
    line = ChatLine(
        key=key,
        table_id=table.id,
        player_id=player_id,
        seat=seat.position if seat else None,
        text=text,
        gallery=table.in_play and player_id not in _players(table),
        times_opened=table.times_opened,
    )
    ChatLine.objects.bulk_create(
        [line], update_conflicts=True, unique_fields=["key"], update_fields=["text"]
    )
    not_for = {row["player_id"] for row in _MUTES.where("muted_id = %s", player_id)}
    if line.gallery:
        not_for |= _players(table)
    hub.publish((code, hub.ToRoom(_frame(line, name), frozenset(not_for))))


def recent(table: TableState, player_id: int | None) -> list[str]:
    """The frames of the last lines that this listener may hear, oldest first.

    What was said before a private table was opened to strangers is never sent again.
    """
    watching = player_id not in _players(table)
    rows = _LATEST.where(_AUDIBLE, table.id, table.times_opened, watching, player_id or 0)
    names = [row.pop("name") for row in rows]
    return [_frame(ChatLine(**row), name) for row, name in zip(rows, names, strict=True)][::-1]


def _players(table: TableState) -> set[int]:
    """Those who have a seat, or will have one at the next deal."""
    ids = (id for seat in table.seats for id in (seat.player_id, seat.claimant_id))
    return {id for id in ids if id is not None}


def _frame(line: ChatLine, name: str) -> str:
    speaker = wire.Person(line.player_id, name)
    return wire.encode(
        wire.Chat(line.pk, speaker, line.seat, line.text, line.gallery, line.said_at)
    )
