"""Keeps today's deals from anyone who has still to play them."""

from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from euchre_site.daily.models import KIND, Attempt
from euchre_site.history import signals
from tables import Ending
from tables.infra.refusals import Refusal
from tables.models import Match


@receiver(signals.opening_match)
def _refuse_spoilers(match: Match, viewer_id: int | None, **_: Any) -> None:
    if would_spoil(match, viewer_id):
        raise Refusal("not_found", "This match holds today's daily deals. Finish your own first.")


def would_spoil(match: Match, viewer_id: int | None) -> bool:
    """Whether this match holds today's deals, and the viewer has still to finish them."""
    if match.get_origin().kind != KIND:
        return False
    today = Attempt.objects.filter(day=timezone.now().date())
    finished = today.filter(player=viewer_id or 0, match__ending=Ending.FINISHED)
    return today.filter(day__secret=match.secret).exists() and not finished.exists()
