from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from euchre_site.history import selectors
from euchre_site.review import judging
from euchre_site.review.models import Review

STALLED_AFTER = timedelta(seconds=10)
_MOVES_A_PROGRESS_UPDATE = 25


@shared_task
def work_out(id: str) -> None:
    """Does nothing if the review is done, or another worker is working on it."""
    review = Review.objects.filter(id=id, decisions__isnull=True)
    free = Q(worked_at=None) | Q(worked_at__lt=timezone.now() - STALLED_AFTER)
    if not review.filter(free).update(worked_at=timezone.now()):
        return
    finished = selectors.load(id)
    moves, judged = sum(map(len, finished.record.by)), []
    duplicate = bool(finished.match and finished.match.get_policy().duplicate)
    for decision in judging.decisions(finished.record, duplicate=duplicate):
        judged.append(decision)
        if len(judged) % _MOVES_A_PROGRESS_UPDATE == 0:
            review.update(worked_at=timezone.now(), progress=len(judged) / moves)
    review.update(decisions=judged, costs=judging.costs(judged), progress=1)
