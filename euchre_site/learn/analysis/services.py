"""Asking for an analysis: who may, how often, and what is done while there is no answer."""

import hashlib
import json
from datetime import datetime, timedelta
from importlib.metadata import version
from typing import Any, NamedTuple, Self

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from limits import RateLimitItemPerHour, RateLimitItemPerMinute

import tables
from bots.situation import Situation
from euchre_site.learn.analysis import tasks
from euchre_site.learn.models import Analysis
from tables.infra import limits
from tables.infra.refusals import Refusal
from tables.infra.sql import Read
from tables.infra.tasks import enqueue

NEW_A_CALLER = RateLimitItemPerMinute(60)
NEW_AN_ADDRESS = RateLimitItemPerHour(1500)
LONGEST_QUEUE = 100
SEND_AGAIN_AFTER = timedelta(seconds=5)
NO_WORKER_AFTER = timedelta(seconds=30)
KEPT = timedelta(days=1)

# A new release may have a better coach, so it reads none of the last one's answers.
_RELEASE = version("euchre-hall")
_PROGRESS = Read(Analysis, ["key", "asked_at", "sent_at", "answer", "failed"])


class Caller(NamedTuple):
    player_id: int | None
    address: str

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        return cls(request.user.pk, request.META["REMOTE_ADDR"])


def ask(caller: Caller, situation: Situation) -> dict[str, Any] | None:
    """The answer, or None while it is worked out. Only a new position counts toward a limit.

    Callers ask again and again while they wait, so that costs one small read and no more.
    """
    query, now = situation.to_query(), timezone.now()
    key = hashlib.sha256(json.dumps([_RELEASE, query]).encode()).hexdigest()
    analysis = next((Analysis(**row) for row in _PROGRESS.among('"key"', [key])), None)
    if analysis and analysis.answer is not None:
        check_not_live(caller.player_id, situation)
        answer: dict[str, Any] = analysis.answer
        return answer
    if analysis is None or analysis.sent_at < now - tasks.ABANDONED_AFTER:
        check_not_live(caller.player_id, situation)
        _check_limits(caller)
        _begin(key, query, now)
    elif analysis.failed:
        raise Refusal("unavailable", "This hand could not be analyzed. Try again in a minute.")
    else:
        _send_again_if_due(analysis, now)
        _check_for_a_worker(analysis, now)
    return None


def check_not_live(player_id: int | None, situation: Situation) -> None:
    """A courtesy to the other players. Anyone who logs out, or asks a friend, gets past it."""
    if player_id is None or not situation.hand:
        return
    if any(held.issuperset(situation.hand) for held in tables.cards_without_hints(player_id)):
        raise Refusal(
            "forbidden",
            "You hold these cards in a game without hints. Ask again when the hand is over.",
        )


def expired() -> QuerySet[Analysis]:
    return Analysis.objects.filter(asked_at__lt=timezone.now() - KEPT)


def _check_limits(caller: Caller) -> None:
    message = f"{LONGEST_QUEUE} hands are waiting to be analyzed. Try again in a moment."
    limits.check_count(tasks.waiting().count(), LONGEST_QUEUE, message)
    message = f"You can analyze {NEW_A_CALLER.amount} new positions a minute."
    limits.spend(NEW_A_CALLER, "analysis", caller.player_id or caller.address, message=message)
    message = f"Your network can analyze {NEW_AN_ADDRESS.amount:,} new positions an hour."
    limits.spend(NEW_AN_ADDRESS, "analysis-address", caller.address, message=message)


def _begin(key: str, query: dict[str, str], now: datetime) -> None:
    """One statement, so two callers can begin it at once. One that was abandoned begins afresh."""
    Analysis.objects.bulk_create(
        [Analysis(key=key, query=query, asked_at=now, sent_at=now)],
        update_conflicts=True,
        unique_fields=["key"],
        update_fields=["asked_at", "sent_at", "failed"],
    )
    enqueue(tasks.work_out, key)


def _send_again_if_due(analysis: Analysis, now: datetime) -> None:
    """Its task may have been lost with Redis or a worker. A second one does no harm."""
    if analysis.sent_at > now - SEND_AGAIN_AFTER:
        return
    if Analysis.objects.filter(key=analysis.key, sent_at=analysis.sent_at).update(sent_at=now):
        enqueue(tasks.work_out, analysis.key)


def _check_for_a_worker(analysis: Analysis, now: datetime) -> None:
    """A long wait is no fault so long as some analysis is being worked on."""
    since = now - NO_WORKER_AFTER
    if analysis.asked_at < since and not Analysis.objects.filter(worked_at__gte=since).exists():
        raise Refusal("unavailable", "The analyzer is not answering. Try again in a moment.")
