"""Deletes old sessions, subscriptions, analyses and tables, abandoned matches and idle guests.

A thousand tables that each move once a second end about 4 matches a second. If none is kept, that
is 1,000 moves, 4 matches, 4 tables, 16 guests and 16 sessions to delete a second. So the clean-up
goes on for as long as any are left, in short transactions with rests between them.
"""

import time
from collections.abc import Iterator
from datetime import timedelta
from itertools import zip_longest
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import Q, QuerySet
from django.utils import timezone

from euchre_site.accounts import personal_data
from euchre_site.accounts.models import Player
from euchre_site.learn.analysis import services as analyses
from euchre_site.notifications.models import Subscription
from tables import Ending, Status
from tables.infra import database
from tables.infra.pacing import then_rest
from tables.models import ChatLine, Hand, Match, Move, Table

CLOSED_TABLE_KEPT = timedelta(days=7)
IDLE_GUEST_KEPT = timedelta(days=30)
SECONDS_A_CALL = 2.0
# The rows of one transaction: few enough that no move waits long behind it.
BATCH_SIZE, BATCH_OF_PARTS = 50, 2000
_KEYS_A_SEARCH = 1000


async def catch_up() -> None:
    """Delete all that has expired, and give the thread back every few seconds."""
    while await database.run_in_background(delete_expired):
        pass


def delete_expired() -> bool:
    """Work for a short while. True if there may be more to do."""
    now = timezone.now()
    closed = Table.objects.filter(status=Status.CLOSED, changed_at__lt=now - CLOSED_TABLE_KEPT)
    # A rated match stays even if deserted, since ratings are rebuilt from the log.
    unfinished = Match.objects.filter(ending__in=[Ending.DESERTED, Ending.STOPPED], rated=False)
    disposable = (unfinished | Match.objects.filter(recorded=False)).filter(attempt=None)
    guests = Player.objects.filter(username=None, date_joined__lt=now - IDLE_GUEST_KEPT)
    kinds = [
        _delete(Session.objects.filter(expire_date__lt=now)),
        _delete(Subscription.objects.filter(expires_at__lt=now)),
        _delete(analyses.expired()),
        _delete(closed, (ChatLine, "table_id", "id")),
        _delete(
            disposable.filter(ended_at__lt=now - CLOSED_TABLE_KEPT),
            (Move, "match_id", "seq"),
            (Hand, "match_id", "number"),
        ),
        # A banned guest stays, so that the ban does.
        _delete(personal_data.with_nothing_to_keep(guests.exclude(is_active=False, gone=False))),
    ]
    stop_at, deleted = time.monotonic() + SECONDS_A_CALL, False
    # The kinds take turns, so that a backlog of one starves no other.
    for _ in zip_longest(*kinds):
        deleted = True
        if time.monotonic() >= stop_at:
            break
    return deleted


def _delete(rows: QuerySet[Any], *parts: tuple[Any, str, str]) -> Iterator[None]:
    """One transaction at each step.

    `parts` are the models of which a row can have any number, each with its key to the row and a
    field that orders it. They go first, so that no cascade is long.
    """
    keys = list(rows.values_list("pk", flat=True)[:_KEYS_A_SEARCH])
    for start in range(0, len(keys), BATCH_SIZE):
        batch = keys[start : start + BATCH_SIZE]
        for model, key, order in parts:
            left = model.objects.filter(**{f"{key}__in": batch})
            while left.exists():
                first = _first_batch(left, key, order)
                with then_rest():
                    first.delete()
                yield
        with then_rest():
            rows.filter(pk__in=batch).delete()
        yield


def _first_batch(rows: QuerySet[Any], key: str, order: str) -> QuerySet[Any]:
    """As a range, since on SQLite Django loses the limit of a subquery for a composite key."""
    for owner, place in rows.order_by(key, order).values_list(key, order)[BATCH_OF_PARTS:][:1]:
        return rows.filter(Q(**{f"{key}__lt": owner}) | Q(**{key: owner, f"{order}__lt": place}))
    return rows
