"""Hands each ended match to each consumer of results exactly once.

The write that ends a match also leaves a marker for every consumer. A consumer removes its own in
the transaction that does its work. So a lost signal is caught up, and nothing counts twice.
"""

import msgspec
from django.db.models import QuerySet

from tables.domain import lifecycle
from tables.domain.policy import Origin
from tables.domain.state import Result
from tables.models import Match, PendingResult
from tables.store import move_log

_consumers: dict[str, str | None] = {}


def register_consumer(consumer: str, kind: str | None = None) -> None:
    """Call this from an app's `ready()`. With a `kind`, only matches of that origin are marked."""
    _consumers[consumer] = kind


def consumers_of(origin: Origin) -> list[str]:
    return [consumer for consumer, kind in _consumers.items() if kind in (None, origin.kind)]


def pending_results(consumer: str) -> QuerySet[Match]:
    """The matches that this consumer has still to deal with, in the order of their ending."""
    return Match.objects.filter(pending_results__consumer=consumer).order_by("ended_at", "id")


def acknowledge_result(consumer: str, match: Match) -> bool:
    """Call this first, in the transaction that deals with the match. False if that was done."""
    removed, _ = PendingResult.objects.filter(consumer=consumer, match=match).delete()
    return bool(removed)


def requeue_results(consumer: str) -> None:
    """Mark every ended match again."""
    ended, kind = Match.objects.filter(ended_at__isnull=False), _consumers[consumer]
    ids = (ended if kind is None else ended.filter(origin__kind=kind)).values_list("id", flat=True)
    markers = (PendingResult(consumer=consumer, match_id=id) for id in ids)
    PendingResult.objects.bulk_create(markers, batch_size=1000, ignore_conflicts=True)


def result_of(match: Match) -> Result:
    """An ended match's result. Release 0.1 stored none, so its matches are replayed."""
    if match.result is None:
        return lifecycle.result_of(move_log.load_log(match).game)
    return msgspec.convert(match.result, Result)
