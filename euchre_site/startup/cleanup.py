"""Deletes expired sessions, old closed tables, abandoned matches and idle guests."""

from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from euchre_site.accounts import personal_data
from euchre_site.accounts.models import Player
from tables import Ending, Status
from tables.models import Match, Table

CLOSED_TABLE_KEPT = timedelta(days=7)
IDLE_GUEST_KEPT = timedelta(days=30)
# Few enough that no move waits long behind the deletion.
_BATCH_SIZE = 100


def delete_expired() -> None:
    now = timezone.now()
    _delete(Session.objects.filter(expire_date__lt=now))
    _delete(Table.objects.filter(status=Status.CLOSED, changed_at__lt=now - CLOSED_TABLE_KEPT))
    # A rated match stays even if deserted, since ratings are rebuilt from the log.
    unfinished = Match.objects.filter(ending__in=[Ending.DESERTED, Ending.STOPPED], rated=False)
    disposable = (unfinished | Match.objects.filter(recorded=False)).filter(attempt=None)
    _delete(disposable.filter(ended_at__lt=now - CLOSED_TABLE_KEPT))
    guests = Player.objects.filter(username=None, date_joined__lt=now - IDLE_GUEST_KEPT)
    # A banned guest stays, so that the ban does.
    _delete(personal_data.with_nothing_to_keep(guests.exclude(is_active=False, gone=False)))


def _delete(rows: QuerySet[Any]) -> None:
    if keys := list(rows.values_list("pk", flat=True)[:_BATCH_SIZE]):
        rows.filter(pk__in=keys).delete()
