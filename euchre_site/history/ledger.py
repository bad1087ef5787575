"""Counts every match that has ended exactly once, in the order of their ending.

A match's result is acknowledged in the transaction that counts it. So counting is safe to repeat,
and the next task counts the match of one that was lost.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django import db
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

import tables
from euchre_site.history import appearances, signals, totals
from euchre_site.history.models import Appearance, Ledger, Tally
from tables import Ending
from tables.models import Match, Tenure

logger = logging.getLogger(__name__)

CONSUMER = "history"
_TASK_IS_LOST_AFTER = timedelta(seconds=3)


@contextmanager
def _locked() -> Iterator[None]:
    with transaction.atomic():
        Ledger.objects.select_for_update().get_or_create(pk=1)
        yield


def _uncounted() -> QuerySet[Match]:
    return tables.pending_results(CONSUMER)


def count_ended(limit: int | None = None) -> None:
    counted = 0
    unreadable: list[UUID] = []
    while counted != limit:
        with _locked():
            match = _uncounted().exclude(id__in=unreadable).first()
            if match is None:
                break
            try:
                with transaction.atomic():
                    _count(match)
                counted += 1
            except db.OperationalError:
                raise
            except Exception:
                logger.exception("Match %s could not be counted", match.id)
                unreadable.append(match.id)


def catch_up() -> None:
    """Before a page is read, so that a match which has only just ended is on it."""
    if _uncounted().exists():
        count_ended(limit=5)


def count_overdue() -> None:
    """For a web process: a few of the matches whose task never ran."""
    if _uncounted().filter(ended_at__lt=timezone.now() - _TASK_IS_LOST_AFTER).exists():
        count_ended(limit=20)


def _count(match: Match) -> None:
    tables.acknowledge_result(CONSUMER, match)
    if not (match.ending == Ending.FINISHED or (match.rated and match.ending == Ending.DESERTED)):
        return
    if not match.recorded:
        return
    log, tenures = tables.load_log(match), tables.tenures_of(match)
    parts = appearances.read(match, log, tenures)
    seats, winner = tables.holders(tenures, 0), log.game.winner
    signals.counting_match.send(None, match=match, appearances=parts, seats=seats, winner=winner)
    Appearance.objects.bulk_create(parts)
    totals.add(parts)


def rebuild() -> None:
    """Make every statistic and rating again from the log. Play can go on meanwhile."""
    with _locked():
        Appearance.objects.all().delete()
        Tally.objects.all().delete()
        signals.clearing_totals.send(None)
        tables.requeue_results(CONSUMER)
    count_ended()


def move_matches(guest_id: int, account_id: int) -> None:
    """A guest's matches become an account's. A guest has played none that was rated."""
    with _locked():
        own = Appearance.objects.filter(player=guest_id)
        others = {id for row in own.values_list("partner", "left", "right") for id in row if id}
        Tenure.objects.filter(player=guest_id).update(player=account_id)
        # If both sat in one match, it still counts once.
        own.filter(match__appearances__player=account_id).delete()
        for field in ("player", "partner", "left", "right"):
            Appearance.objects.filter(**{field: guest_id}).update(**{field: account_id})
        for player_id in {guest_id, account_id, *others}:
            totals.recount(player_id)
