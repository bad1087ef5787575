"""Hands each ended match to each consumer of results exactly once.

The write that ends a match also leaves a marker for every consumer. A consumer removes its own in
the transaction that does its work. So a lost signal is caught up, and nothing counts twice.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

import msgspec
from django.db.models import Q, QuerySet
from django.utils import timezone

from tables.domain import lifecycle
from tables.domain.enums import Ending
from tables.domain.log import MatchLog
from tables.domain.policy import Origin
from tables.domain.state import Result
from tables.infra import tracebacks
from tables.infra.database import LINK_FAULTS
from tables.models import Match, PendingResult
from tables.store import move_log

logger = logging.getLogger(__name__)

_RETRY_AFTER = [timedelta(minutes=minutes) for minutes in (1, 10, 60, 6 * 60, 24 * 60)]

_consumers: dict[str, str | None] = {}


def register_consumer(consumer: str, kind: str | None = None) -> None:
    """Call this from an app's `ready()`. With a `kind`, only matches of that origin are marked."""
    _consumers[consumer] = kind


def consumers_of(origin: Origin) -> list[str]:
    return [consumer for consumer, kind in _consumers.items() if kind in (None, origin.kind)]


def pending_results(consumer: str) -> QuerySet[Match]:
    """The matches that this consumer should deal with now, in the order of their ending."""
    due = Q(retry_at=None) | Q(retry_at__lte=timezone.now())
    markers = PendingResult.objects.filter(due, consumer=consumer)
    return Match.objects.filter(id__in=markers.values("match")).order_by("ended_at", "id")


def acknowledge_result(consumer: str, match: Match) -> bool:
    """Call this first, in the transaction that deals with the match. False if that was done."""
    removed, _ = PendingResult.objects.filter(consumer=consumer, match=match).delete()
    return bool(removed)


@contextmanager
def set_aside_on_failure(consumer: str, match: Match) -> Iterator[None]:
    """Swallow a failure that is not the database's, and hand the match over again later.

    Put it around the transaction that deals with the match, and never inside.
    """
    try:
        yield
    except LINK_FAULTS:
        raise
    except Exception as fault:
        _set_aside(consumer, match, fault)


def _set_aside(consumer: str, match: Match, fault: Exception) -> None:
    marker, _ = PendingResult.objects.get_or_create(consumer=consumer, match=match)
    now, failures, kind = timezone.now(), marker.failures, type(fault).__name__[:80]
    if marker.retry_at and marker.retry_at > now:
        return
    retry_at = now + _RETRY_AFTER[min(failures, len(_RETRY_AFTER) - 1)]
    unchanged = PendingResult.objects.filter(pk=marker.pk, failures=failures)
    if unchanged.update(failures=failures + 1, retry_at=retry_at, fault=kind) and not failures:
        where = tracebacks.without_message(fault)
        message = "Match %s is set aside by %s, and listed in the admin: %s\n%s"
        logger.error(message, match.id, consumer, kind, where)


class IncompleteLog(Exception):
    """Every move is legal, but they do not lead to the match's end."""


def replay(match: Match) -> MatchLog:
    """An ended match's whole log. It raises if the log is damaged."""
    log = move_log.load_log(match)
    if match.ending == Ending.FINISHED and match.last_hand == len(log.game.scored):
        log = log.ended_early()
    score = list(log.game.score)
    unfinished = match.ending == Ending.FINISHED and not log.game.over
    if unfinished or (match.result and match.result["score"] != score):
        raise IncompleteLog
    return log


def result_of(match: Match) -> Result:
    """An ended match's result. Release 0.1 stored none, so its matches are replayed."""
    if match.result is None:
        return lifecycle.result_of(replay(match).game)
    return msgspec.convert(match.result, Result)
