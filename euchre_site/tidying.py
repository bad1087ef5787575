"""Clears away what nobody will come back for."""

from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from euchre_site.accounts.models import Player
from tables.models import Ending, Kind, Match, Status, Table

CLOSED_TABLE_KEPT = timedelta(days=7)
IDLE_GUEST_KEPT = timedelta(days=30)
# Few enough that no move waits long behind the deletion.
_AT_ONCE = 100
# A guest who has any of these stays.
_TIES = ("tenures", "seats", "hosted_tables", "opened_tables", "connections", "uploads", "reports")


def tidy() -> None:
    now = timezone.now()
    _delete(Session.objects.filter(expire_date__lt=now))
    _delete(Table.objects.filter(status=Status.CLOSED, changed_at__lt=now - CLOSED_TABLE_KEPT))
    # A rated match stays even if deserted, since ratings are rebuilt from the log.
    unfinished = Match.objects.filter(ending__in=[Ending.DESERTED, Ending.STOPPED], rated=False)
    spent = (unfinished | Match.objects.filter(kind=Kind.PRACTICE)).filter(attempt=None)
    _delete(spent.filter(ended_at__lt=now - CLOSED_TABLE_KEPT))
    guests = Player.objects.filter(username=None, date_joined__lt=now - IDLE_GUEST_KEPT)
    # A banned guest stays, so that the ban does.
    _delete(guests.exclude(is_active=False, gone=False).filter(**dict.fromkeys(_TIES)))


def _delete(rows: QuerySet[Any]) -> None:
    if keys := list(rows.values_list("pk", flat=True)[:_AT_ONCE]):
        rows.filter(pk__in=keys).delete()
