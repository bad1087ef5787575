"""These share the reviews' thread, so each does one thing and goes to the back of the queue."""

from typing import Any
from uuid import UUID

from celery import shared_task
from django.dispatch import receiver

from euchre_site.learn.leaks import counting, own_puzzles
from euchre_site.review.signals import review_finished
from tables.infra.tasks import enqueue


@shared_task
def count_mistakes(match_ids: list[str]) -> None:
    first, *rest = match_ids
    if rest:
        enqueue(count_mistakes, rest)
    counting.count(UUID(first))
    if unchecked := own_puzzles.unchecked(part__match=first):
        enqueue(check_puzzles, unchecked)


@shared_task
def check_puzzles(mistake_ids: list[int]) -> None:
    first, *rest = mistake_ids
    if rest:
        enqueue(check_puzzles, rest)
    own_puzzles.check(first)


@receiver(review_finished)
def _enqueue_count(review_id: object, **_: Any) -> None:
    enqueue(count_mistakes, [str(review_id)])
