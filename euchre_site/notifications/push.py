"""Web Push, to the players who asked for it."""

import time
from collections.abc import Iterable
from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from limits import RateLimitItem, parse

from euchre_site.notifications import tasks
from euchre_site.notifications.models import Subscription, Topic
from tables.infra import limits
from tables.infra.refusals import Refusal
from tables.infra.tasks import enqueue

# For each topic: how often one player may be told, and for how many seconds it is worth telling.
_TOPICS: dict[str, tuple[RateLimitItem, int]] = {
    Topic.INVITATION: (parse("10/hour"), 30 * 60),
    Topic.TURN: (parse("20/hour"), 10 * 60),
    Topic.GAME_WANTED: (parse("1/hour"), 2 * 60),
    Topic.CLUB_NIGHT: (parse("5/hour"), 30 * 60),
}


def send(
    player_ids: Iterable[int],
    topic: str,
    *,
    title: str,
    body: str,
    url: str,
    at_most: int | None = None,
) -> None:
    """After the commit, to the first `at_most` of them who may be told. `url` is a path here."""
    message = {"topic": topic, "title": title, "body": body, "url": url}
    transaction.on_commit(partial(_enqueue, list(player_ids), message, at_most), robust=True)


def subscriptions(topic: str) -> QuerySet[Subscription]:
    return Subscription.objects.filter(
        topic=topic, expires_at__gt=timezone.now(), player__is_active=True
    )


def _enqueue(player_ids: list[int], message: dict[str, str], at_most: int | None) -> None:
    topic = message["topic"]
    rate, seconds = _TOPICS[topic]
    browsers: dict[int, list[int]] = {player_id: [] for player_id in player_ids}
    for pk, player_id in (
        subscriptions(topic).filter(player__in=player_ids).values_list("pk", "player")
    ):
        browsers[player_id].append(pk)
    told = 0
    for player_id, pks in browsers.items():
        if pks and told != at_most and may(rate, "push", topic, player_id):
            told += 1
            for pk in pks:
                enqueue(tasks.deliver, pk, message, time.time() + seconds)


def may(rate: RateLimitItem, *key: object) -> bool:
    """A push past its limit is dropped in silence, since whatever caused it has succeeded."""
    try:
        limits.spend(rate, *key, message="")
    except Refusal:
        return False
    return True
