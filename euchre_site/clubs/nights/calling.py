"""Calls players to their online tables, from whatever page of the site they are on."""

from django.db.models import QuerySet

from euchre_site.clubs import origins
from euchre_site.clubs.models import Night
from euchre_site.notifications import news, presence, push
from euchre_site.notifications.models import Topic
from tables import Status
from tables.models import Seat


def call_to_tables(night: Night, number: int, codes: list[str]) -> None:
    """Whoever has no page open, as when a phone has gone to sleep, is sent a push."""
    seats = _empty_seats().filter(table__code__in=codes)
    code_of = dict(seats.values_list("player", "table__code"))
    for player_id, code in code_of.items():
        news.send([player_id], _frame(code))
    if asleep := code_of.keys() - presence.online(code_of):
        push.send(
            asleep,
            Topic.TURN,
            title=f"Round {number} is starting",
            body="Your table is waiting for you.",
            url=night.get_absolute_url(),
        )


@news.on_connect
def tables_waiting(player_id: int) -> list[news.Frame]:
    seats = _empty_seats().filter(player=player_id)
    return [_frame(code) for code in seats.values_list("table__code", flat=True)]


def _empty_seats() -> QuerySet[Seat]:
    return Seat.objects.filter(
        player__isnull=False,
        away_since__isnull=False,
        table__origin__kind=origins.NIGHT,
        table__status__in=[Status.WAITING, Status.PLAYING],
    )


def _frame(code: str) -> news.Frame:
    return {"type": "awaited", "table": code}
