"""Reviews share one thread, so each works for a moment and then goes to the back of the queue."""

import time
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from euchre_site.history import selectors
from euchre_site.history.finished import FinishedMatch
from euchre_site.review import judging
from euchre_site.review.models import Review, Slice
from euchre_site.review.signals import review_finished
from tables.infra.refusals import Refusal
from tables.infra.tasks import enqueue

STALLED_AFTER = timedelta(seconds=10)
_SLICE_SECONDS = 0.5


@shared_task
def work_out(id: str, seq: int = 0) -> None:
    """Judge a slice from this move on, unless that is done or another worker is doing it."""
    review = Review.objects.filter(id=id, judged=seq, decisions__isnull=True)
    free = Q(worked_at=None) | Q(worked_at__lt=timezone.now() - STALLED_AFTER)
    if not review.filter(free).update(worked_at=timezone.now()):
        return
    try:
        finished = selectors.load(id)
    except Refusal:
        return  # The upload has just been removed.
    judged, reached = _judge_a_slice(finished, seq)
    moves, slices = finished.seqs[-1], Slice.objects.filter(review=finished.id)
    if reached == moves:
        earlier = slices.order_by("first_seq").values_list("decisions", flat=True)
        judged = [decision for each in earlier for decision in each] + judged
        stored = review.update(
            decisions=judged, costs=judging.costs(judged), judged=moves, progress=1
        )
        slices.delete()
        if stored:
            review_finished.send_robust(Review, review_id=finished.id)
        return
    with transaction.atomic():
        if not review.update(
            judged=reached, progress=reached / moves, worked_at=None, queued_at=timezone.now()
        ):
            return
        Slice.objects.create(review_id=finished.id, first_seq=seq, decisions=judged)
    enqueue(work_out, id, reached)


def _judge_a_slice(finished: FinishedMatch, seq: int) -> tuple[list[dict[str, Any]], int]:
    """The decisions, and the move that the next slice begins with."""
    judged, deadline = [], time.monotonic() + _SLICE_SECONDS
    for decision in judging.decisions(finished, seq):
        seq += 1
        if decision:
            judged.append(decision)
        if time.monotonic() >= deadline:
            break
    return judged, seq
