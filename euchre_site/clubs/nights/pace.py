"""What happens at a night because time has passed. Every web process runs it, again and again."""

import logging
from datetime import timedelta

from django.utils import timezone

from euchre_site.clubs.models import Night, Round
from euchre_site.clubs.nights import changes, results, rounds, seats, selectors, settling
from euchre_site.clubs.nights.locking import locked
from tables.infra.database import LINK_FAULTS
from tables.infra.refusals import Refusal

logger = logging.getLogger(__name__)

FORGOTTEN_AFTER = timedelta(days=1)


def keep_up() -> None:
    """With no night on, this is two reads of empty indexes."""
    results.count_ended()
    for night in Night.objects.filter(status=Night.Status.PLAYING):
        try:
            _move_on(night)
        except LINK_FAULTS:
            raise
        except Exception:
            # One night's fault must not stop the others' bells.
            logger.exception("Night %s could not be moved on", night.pk)


def _move_on(night: Night) -> None:
    """Each thing is looked for without the lock, and again with it."""
    results.catch_up(night)
    if not (_is_forgotten(night) or _bell_due(night) or _break_is_over(night)):
        return
    with locked(night) as night:
        if _is_forgotten(night):
            settling.end_night(night)
        elif round := _bell_due(night):
            rounds.ring(night, round)
        elif _break_is_over(night):
            _start_next(night)


def _is_forgotten(night: Night) -> bool:
    return night.active_at + FORGOTTEN_AFTER <= timezone.now()


def _bell_due(night: Night) -> Round | None:
    unrung = night.rounds.filter(finished_at=None, bell_rung=False)
    return unrung.filter(bell_at__lte=timezone.now()).first()


def _break_is_over(night: Night) -> bool:
    at = selectors.next_round_at(night)
    return at is not None and at <= timezone.now()


def _start_next(night: Night) -> None:
    try:
        seats.open_round(night, night.rounds.count() + 1)
    except Refusal as refusal:
        if refusal.code != "stale":  # That one has passed by the next try.
            night.held_up = refusal.message
            night.save(update_fields=["held_up"])
            changes.announce(night)
