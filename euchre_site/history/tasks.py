from typing import Any

from celery import shared_task
from django.dispatch import receiver

import tables
from euchre_site.history import ledger
from tables.infra.tasks import enqueue


@shared_task
def count_ended() -> None:
    ledger.count_ended()


@receiver(tables.match_ended)
def _enqueue_count(**_: Any) -> None:
    enqueue(count_ended)
