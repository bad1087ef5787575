"""Whatever changes a night holds its row. A club's lock comes before it, and a table's after."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from euchre_site.clubs import access
from euchre_site.clubs.models import Member, Night
from tables.infra.refusals import Refusal


@contextmanager
def locked(night: Night) -> Iterator[Night]:
    """The night as it is now, in a transaction."""
    with transaction.atomic():
        nights = Night.objects.select_for_update(no_key=True, of=["self"]).select_related("club")
        yield nights.get(pk=night.pk)


@contextmanager
def locked_by(organizer: Member | None, night: Night) -> Iterator[Night]:
    """The same, for what only an organizer of the night's own club may do."""
    check_runs(organizer, night)
    with locked(night) as fresh:
        yield fresh


def check_runs(organizer: Member | None, night: Night) -> None:
    access.check_organizer(organizer if organizer and organizer.club_id == night.club_id else None)


def check_not_over(night: Night) -> None:
    if night.status == Night.Status.CANCELED:
        raise Refusal("stale", "This night has been canceled.")
    if night.is_over:
        raise Refusal("stale", "This night is over.")
