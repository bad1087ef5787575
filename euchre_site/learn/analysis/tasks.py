"""Analyses have a queue and one thread in each worker, so no table waits behind them."""

import logging
from datetime import timedelta
from threading import Thread

from celery import shared_task
from django.db.models import Q, QuerySet
from django.utils import timezone

import bots
from bots.situation import Situation
from euchre_site.learn.models import Analysis
from tables.infra import tracebacks

logger = logging.getLogger(__name__)

# A worker that has shown no sign of life for this long is taken to have died.
STALLED_AFTER = timedelta(seconds=10)
ABANDONED_AFTER = timedelta(seconds=60)
_BEAT_SECONDS = 3


def waiting() -> QuerySet[Analysis]:
    """Those with no answer yet, for which somebody has asked lately."""
    lately = timezone.now() - ABANDONED_AFTER
    return Analysis.objects.filter(answer__isnull=True, failed=False, sent_at__gte=lately)


@shared_task
def work_out(key: str) -> None:
    """Does nothing if it is answered, if another worker has it, or if nobody is waiting."""
    free = Q(worked_at=None) | Q(worked_at__lt=timezone.now() - STALLED_AFTER)
    if not waiting().filter(free, key=key).update(worked_at=timezone.now()):
        return
    analysis = Analysis.objects.filter(key=key)
    query = analysis.get().query
    _wait_for_hard(analysis)
    try:
        from euchre_site.learn.analysis import answers

        answer = answers.answer(Situation.parse(query))
    except Exception as fault:
        place = tracebacks.without_message(fault)
        logger.error("An analysis raised %s\n%s", type(fault).__name__, place)
        analysis.update(failed=True, worked_at=timezone.now())
    else:
        analysis.update(answer=answer, worked_at=timezone.now())


def _wait_for_hard(analysis: QuerySet[Analysis]) -> None:
    """A first compile takes a minute or more, in which callers must see that a worker is alive."""
    if bots.is_warm():
        return
    warming = Thread(target=bots.warm_up, name="analysis-warm-up", daemon=True)
    warming.start()
    while True:
        warming.join(_BEAT_SECONDS)
        analysis.update(worked_at=timezone.now())
        if not warming.is_alive():
            return
