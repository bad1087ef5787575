"""Ends a round, and the night. The caller holds the night's lock."""

from django.utils import timezone

import tables
from euchre_site.clubs.models import Night, RoundTable
from euchre_site.clubs.nights import changes, selectors
from tables import Status
from tables.models import Table


def settle(night: Night) -> None:
    """After a result is stored: mark the round, and the night, finished if they are."""
    latest = selectors.latest_round(night)
    if latest and not latest.finished_at and not latest.tables.filter(score__isnull=True).exists():
        latest.finished_at = timezone.now()
        latest.save(update_fields=["finished_at"])
    was_last = latest and latest.finished_at and latest.number >= night.round_count
    if was_last and night.status == Night.Status.PLAYING:
        night.status = Night.Status.FINISHED
        night.save(update_fields=["status"])
    changes.announce(night)


def unplayed_tables(night: Night) -> list[int]:
    """The ids of those that closed before a match began, and so will never send a result."""
    codes = dict(selectors.tables_in_play(night).values_list("code", "pk"))
    alive = Table.objects.filter(code__in=codes).exclude(status=Status.CLOSED, match=None)
    return [codes[code] for code in codes.keys() - set(alive.values_list("code", flat=True))]


def write_off_unplayed(night: Night) -> None:
    """They stand at 0 to 0, and their people have no score for the round."""
    if unplayed := unplayed_tables(night):
        RoundTable.objects.filter(pk__in=unplayed).update(score=[0, 0], loners=[0, 0, 0, 0])
        settle(night)


def end_night(night: Night) -> None:
    """Matches in play end at their last scored hand, and count. A night not begun is canceled."""
    if night.is_over:
        return
    began = night.status == Night.Status.PLAYING
    night.status = Night.Status.FINISHED if began else Night.Status.CANCELED
    night.held_up = ""
    night.save(update_fields=["status", "held_up"])
    for table in selectors.tables_in_play(night):
        tables.end_now(table.code)
    write_off_unplayed(night)
    night.rounds.filter(finished_at=None).update(finished_at=timezone.now())
    changes.announce(night)
