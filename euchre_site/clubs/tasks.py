from typing import Any

from celery import shared_task
from django.dispatch import receiver

import tables
from euchre_site.clubs.nights import results
from tables.infra.tasks import enqueue


@shared_task
def count_night_results() -> None:
    results.count_ended()


@receiver(tables.match_ended)
def _enqueue_count(**_: Any) -> None:
    enqueue(count_night_results)
