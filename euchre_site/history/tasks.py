from typing import Any

from celery import shared_task
from django.dispatch import receiver

from euchre_site.history import ledger
from tables import signals


@shared_task
def count_ended() -> None:
    ledger.count_ended(limit=20)


@receiver(signals.match_ended)
def _enqueue_count(**_: Any) -> None:
    count_ended.delay()
