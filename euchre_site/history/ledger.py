"""Counts every match that has ended exactly once, in the order of their ending.

A match's result is acknowledged in the transaction that counts it. So counting is safe to repeat,
and the next task counts the match of one that was lost. A match is replayed before any lock is
taken, and one that can't be is set aside.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

import tables
from euchre_site.history import appearances, signals, totals
from euchre_site.history.models import Appearance, Counting, Ledger
from tables import Ending, MatchLog
from tables.models import Match, Tenure

CONSUMER = "history"
COUNTABLE = Q(recorded=True) & (Q(ending=Ending.FINISHED) | Q(ending=Ending.DESERTED, rated=True))
_TASK_IS_LOST_AFTER = timedelta(seconds=3)
_WORKED_OUT = [field.name for field in Appearance._meta.fields if not field.primary_key]

_one_page_counts = threading.Lock()


@contextmanager
def locked() -> Iterator[None]:
    with transaction.atomic():
        Ledger.objects.select_for_update().get_or_create(pk=1)
        yield


def _uncounted() -> QuerySet[Match]:
    return tables.pending_results(CONSUMER)


def count_ended(limit: int = 20) -> None:
    for _ in range(limit):
        match = _uncounted().first()
        if match is None:
            return
        with tables.set_aside_on_failure(CONSUMER, match):
            countable = Match.objects.filter(COUNTABLE, id=match.id).exists()
            log = tables.replay(match) if countable else None
            with locked():
                if tables.acknowledge_result(CONSUMER, match) and log:
                    count(match, log)


def catch_up() -> None:
    """Before a page is read, so that a match which has only just ended is on it."""
    # Pages that counted side by side would all replay the same match.
    if _uncounted().exists() and _one_page_counts.acquire(timeout=0.5):
        try:
            count_ended(limit=5)
        finally:
            _one_page_counts.release()


def count_overdue() -> None:
    """For a web process: a few of the matches whose task never ran."""
    if _uncounted().filter(ended_at__lt=timezone.now() - _TASK_IS_LOST_AFTER).exists():
        count_ended()


def count(match: Match, log: MatchLog) -> None:
    """Add the match to every total, unless it is in them already. The caller holds the lock."""
    counting, is_new = Counting.objects.get_or_create(match=match)
    if is_new:
        parts = write_appearances(counting, log)
        totals.add(parts)
        signals.match_counted.send(None, counting=counting, appearances=parts)


def write_appearances(counting: Counting, log: MatchLog) -> list[Appearance]:
    """Store each person's part, over any that is there. The caller holds the lock."""
    # Read under the lock, since a guest who logs in changes them.
    tenures = tables.tenures_of(counting.match)
    parts = appearances.read(counting, log, tenures)
    seats = tables.holders(tenures, 0)
    signals.reading_match.send(None, counting=counting, log=log, appearances=parts, seats=seats)
    return Appearance.objects.bulk_create(
        parts, update_conflicts=True, unique_fields=["match", "player"], update_fields=_WORKED_OUT
    )


def move_matches(guest_id: int, account_id: int) -> None:
    """A guest's matches become an account's. A guest has played none that was rated."""
    with locked():
        own = Appearance.objects.filter(player=guest_id)
        others = {id for row in own.values_list("partner", "left", "right") for id in row if id}
        Tenure.objects.filter(player=guest_id).update(player=account_id)
        # If both sat in one match, it still counts once.
        own.filter(match__appearances__player=account_id).delete()
        for field in ("player", "partner", "left", "right"):
            Appearance.objects.filter(**{field: guest_id}).update(**{field: account_id})
        for player_id in {guest_id, account_id, *others}:
            totals.recount(player_id, list(totals.appearances_of(player_id)))
