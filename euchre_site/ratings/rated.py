"""What a rated match does beyond any other: who forfeits, and how much it weighs."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Q

from euchre.seats import partner_of
from euchre_site.history.models import Appearance, Board
from euchre_site.ratings import engine
from euchre_site.ratings import services as ratings
from tables import Level
from tables.models import Tenure

REPEAT_MEETING_WINDOW = timedelta(days=7)


def rate(appearances: Sequence[Appearance], seats: Sequence[Tenure], winner: int | None) -> None:
    """`seats` are those of the first deal, since nobody joins a rated match later."""
    forfeits = {each.seat for each in appearances if _forfeits(each, seats)}
    weights = {each.seat: _weight(each) for each in appearances}
    changes = ratings.rate(seats, winner, forfeits, weights)
    finishes = []
    for each in appearances:
        each.rating_before, rating = changes[each.seat]
        each.rating_after = rating.shown
        if each.finished or each.seat in forfeits:
            finishes.append(
                ratings.Finish(each.player_id, Board.RATING, each.ended_at, each.credited, rating)
            )
    ratings.add_results(finishes)


def _forfeits(appearance: Appearance, seats: Sequence[Tenure]) -> bool:
    """Someone whose partner had already gone may go too, and lose nothing."""
    left_at, partner_left_at = (
        seats[p].left_at for p in (appearance.seat, partner_of(appearance.seat))
    )
    abandoned = left_at is not None and partner_left_at is not None and partner_left_at < left_at
    return appearance.absent and not abandoned


def _weight(appearance: Appearance) -> float:
    lately = Appearance.objects.filter(
        player=appearance.player_id,
        rating_after__isnull=False,
        ended_at__gt=appearance.ended_at - REPEAT_MEETING_WINDOW,
    )
    against_easy = Level.EASY in (appearance.left_level, appearance.right_level)
    rivals = [Q(left=id) | Q(right=id) for id in (appearance.left_id, appearance.right_id) if id]
    if against_easy:
        rivals.append(Q(left_level=Level.EASY) | Q(right_level=Level.EASY))
    meetings = max((lately.filter(rival).count() for rival in rivals), default=0)
    return engine.weight(meetings, against_easy=against_easy)
