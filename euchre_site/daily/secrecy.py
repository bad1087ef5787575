from django.utils import timezone

from euchre_site.daily.models import Attempt
from tables.models import Ending, Kind, Match


def would_spoil(match: Match, viewer_id: int | None) -> bool:
    """Whether this match holds today's deals, and the viewer has still to finish them."""
    if match.kind != Kind.DAILY:
        return False
    today = Attempt.objects.filter(day=timezone.now().date())
    finished = today.filter(player=viewer_id or 0, match__ending=Ending.FINISHED)
    return today.filter(day__secret=match.secret).exists() and not finished.exists()
