"""Tells someone who has left a private table that the others are waiting for them."""

from threading import Timer
from typing import Any

from celery import shared_task
from django.db.models import QuerySet
from django.dispatch import receiver
from django.urls import reverse

import tables
from euchre_site.notifications import news, push
from euchre_site.notifications.models import Topic
from tables import Status
from tables.infra import database
from tables.infra.tasks import enqueue
from tables.models import Seat

# Time enough to reload the page, which should not ring anyone's phone.
PUSH_AFTER_SECONDS = 5


@receiver(tables.player_awaited)
def tell(code: str, player_id: int, **_: Any) -> None:
    news.send([player_id], _frame(code))
    timer = Timer(PUSH_AFTER_SECONDS, enqueue, [push_if_still_awaited, code, player_id])
    timer.daemon = True
    timer.start()


@news.on_connect
def tables_waiting(player_id: int) -> list[news.Frame]:
    """The table often misses someone before their next page has opened its socket."""
    return [_frame(code) for code in _seats(player_id).values_list("table__code", flat=True)]


@shared_task
def push_if_still_awaited(code: str, player_id: int) -> None:
    statuses = _seats(player_id).filter(table__code=code).values_list("table__status", flat=True)
    if status := database.retrying(statuses.first):
        push.send(
            [player_id],
            Topic.TURN,
            title="It’s your turn" if status == Status.PLAYING else "Play again?",
            body="Your table is waiting for you.",
            url=reverse("table", args=[code]),
        )


def _seats(player_id: int) -> QuerySet[Seat]:
    """Only while somebody is still there to wait."""
    return Seat.objects.filter(
        player=player_id,
        awaited=True,
        table__status__in=[Status.PLAYING, Status.FINISHED],
        table__connections__isnull=False,
    ).distinct()


def _frame(code: str) -> news.Frame:
    return {"type": "awaited", "table": code}
