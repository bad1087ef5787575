"""What a rated match does beyond any other: who forfeits or is spared, and how much it weighs."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Q

from euchre.seats import partner_of
from euchre_site.history.models import Appearance, Counting, CountingRules
from euchre_site.ratings import engine, seat_moves
from euchre_site.ratings.engine import Entrant, Skill
from euchre_site.ratings.models import RatingStep
from tables import Level, MatchLog
from tables.models import Tenure

REPEAT_MEETING_WINDOW = timedelta(days=7)


def rate(
    counting: Counting, log: MatchLog, appearances: Sequence[Appearance], seats: Sequence[Tenure]
) -> None:
    """Store each person's step, and note their ratings in their appearance.

    `seats` are those of the first deal, since nobody joins a rated match later.
    """
    if not counting.bot_ratings:
        counting.bot_ratings = dict(engine.BOTS)
        counting.save()
    excuses = {each.seat for each in appearances if _excuses_partner(counting, log, each, seats)}
    forfeits = {each.seat for each in appearances if _forfeits(each, seats, excuses)}
    before = {each.seat: _step_before(counting, each.player_id) for each in appearances}
    weights = {each.seat: _weight(counting, each) for each in appearances}
    entrants = [
        Entrant(
            step.skill, seat.position in forfeits, partner_of(seat.position) in forfeits & excuses
        )
        if (step := before.get(seat.position))
        else Entrant(_skill_of_bot(counting, log, seat))
        for seat in seats
    ]
    skills = engine.rate(entrants, log.game.winner, [weights.get(s.position, 0) for s in seats])
    counting.rating_steps.all().delete()
    for each in appearances:
        old, skill = before[each.seat], skills[each.seat]
        new = counting.rating_steps.create(
            player_id=each.player_id,
            mu=skill.mu,
            sigma=skill.sigma,
            evidence=old.evidence + (weights[each.seat] if skill != old.skill else 0),
            on_board=each.finished or each.seat in forfeits,
        )
        each.rating_before, each.rating_after = old.shown, new.shown


def _step_before(counting: Counting, player_id: int) -> RatingStep:
    earlier = RatingStep.objects.filter(player=player_id, counting__lt=counting.pk)
    return earlier.order_by("counting").last() or RatingStep()


def _excuses_partner(
    counting: Counting, log: MatchLog, appearance: Appearance, seats: Sequence[Tenure]
) -> bool:
    """Whether they went at a time that lets their partner off."""
    if not appearance.absent:
        return False
    if counting.rules == CountingRules.FIRST:
        return True
    left = seats[appearance.seat].left_at is not None
    return seat_moves.lead_on_stopping(log, appearance.seat, left=left) >= 0


def _forfeits(appearance: Appearance, seats: Sequence[Tenure], excuses: set[int]) -> bool:
    """Someone whose partner had already gone, and so let them off, may go too."""
    partner = partner_of(appearance.seat)
    left_at, partner_left_at = seats[appearance.seat].left_at, seats[partner].left_at
    abandoned = left_at is not None and partner_left_at is not None and partner_left_at < left_at
    return appearance.absent and not (abandoned and partner in excuses)


def _skill_of_bot(counting: Counting, log: MatchLog, seat: Tenure) -> Skill:
    """Medium makes the fallback moves, so the seat is rated as Medium for their share."""
    if not seat.level:
        return Skill()  # A person whose row is gone.
    own, medium = (Skill(*counting.bot_ratings[level]) for level in (seat.level, Level.MEDIUM))
    if counting.rules == CountingRules.FIRST:
        return own
    return engine.between(own, medium, seat_moves.share_of_fallbacks(log, seat.position))


def _weight(counting: Counting, appearance: Appearance) -> float:
    lately = Appearance.objects.filter(
        player=appearance.player_id,
        rating_after__isnull=False,
        ended_at__gt=appearance.ended_at - REPEAT_MEETING_WINDOW,
        match__counting__lt=counting.pk,
    )
    against_easy = Level.EASY in (appearance.left_level, appearance.right_level)
    rivals = [Q(left=id) | Q(right=id) for id in (appearance.left_id, appearance.right_id) if id]
    if against_easy:
        rivals.append(Q(left_level=Level.EASY) | Q(right_level=Level.EASY))
    meetings = max((lately.filter(rival).count() for rival in rivals), default=0)
    return engine.weight(meetings, against_easy=against_easy)
