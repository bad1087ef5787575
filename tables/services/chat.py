"""Talk at a table."""

from tables import broadcast, limits, protocol
from tables.events import Talk
from tables.live import Live
from tables.models import ChatLine, Mute
from tables.refusals import Refusal
from tables.text import one_line

_LINES_KEPT_IN_VIEW = 30


def say(code: str, player_id: int, text: str) -> None:
    text = one_line(text, "A chat message", limits.CHAT_LENGTH)
    message = f"You can send {limits.CHAT_LINES.amount} chat messages a minute. Wait a little."
    limits.spend(limits.CHAT_LINES, "chat", player_id, message=message)
    live = Live.load(code)
    if player_id in live.table.removed:
        raise Refusal("forbidden", "The host has removed you from this table.")
    seat = live.seat_of(player_id)
    line = ChatLine.objects.create(
        table=live.table,
        player_id=player_id,
        seat=seat.position if seat else None,
        text=text,
        gallery=live.in_play and seat is None,
    )
    not_for = set(Mute.objects.filter(muted=player_id).values_list("player", flat=True))
    if line.gallery:
        not_for |= {seat.player_id for seat in live.seats if seat.player_id}
    broadcast.publish(code, Talk(_frame(line), not_for))


def recent(code: str, player_id: int | None, seated: bool) -> list[str]:
    """The frames of the last lines that this listener may hear, oldest first."""
    lines = ChatLine.objects.filter(table__code=code)
    if not lines.exists():
        return []
    lines = lines.select_related("player")
    if player_id is not None:
        lines = lines.exclude(player__muted_by__player=player_id)
    if seated:
        lines = lines.filter(gallery=False)
    return [_frame(line) for line in reversed(lines.order_by("-id")[:_LINES_KEPT_IN_VIEW])]


def _frame(line: ChatLine) -> str:
    return protocol.write(
        "chat",
        id=line.pk,
        player={"id": line.player_id, "name": str(line.player)},
        seat=line.seat,
        text=line.text,
        gallery=line.gallery,
        at=line.said_at,
    )
