"""Beginning an attempt, coming back to it, and scoring it."""

from datetime import date, timedelta

from django.db import transaction
from django.utils import timezone

from euchre_site.accounts.models import Player
from euchre_site.celery import enqueue
from euchre_site.daily import tasks
from euchre_site.daily.models import RULES, SEAT, Attempt, Day
from tables import log
from tables.models import Ending, Kind, Table
from tables.refusals import Refusal
from tables.services import solo


def today() -> date:
    return timezone.now().date()


def play(player: Player, when: date) -> Table | None:
    """The table of this player's one attempt, or None if they have finished it."""
    if when not in (today(), today() - timedelta(days=1)):
        raise Refusal("not_found", "Only today's deals and yesterday's can be played.")
    if when == today() and not player.has_account:
        raise Refusal("forbidden", "Today's deals need an account. A guest can play yesterday's.")
    day, _ = Day.objects.get_or_create(date=when)
    ask_for_par(day)
    Attempt.objects.get_or_create(day=day, player=player)
    with transaction.atomic():
        attempt = Attempt.objects.select_for_update().get(day=day, player=player)
        match, head_start = attempt.match, solo.HeadStart()
        if match and match.ending == Ending.FINISHED:
            return None
        if match and not match.ending:
            return match.table
        if match:
            # Its table has closed, so the same attempt goes on at a new one.
            progress = log.load(match)
            assert progress.game.hand
            hands = (*progress.game.scored, progress.game.hand)
            head_start = solo.HeadStart.of(hands, progress.by, (0, 0), progress.seq)
        table = solo.open_table(player.pk, SEAT, Kind.DAILY, RULES, head_start, day.secret)
        attempt.match = table.match
        attempt.save()
    return table


def ask_for_par(day: Day) -> None:
    if day.par is None:
        enqueue(tasks.set_par, day.date.isoformat())


def score_finished() -> None:
    lately = Attempt.objects.filter(total=None, match__ending=Ending.FINISHED)
    for attempt in lately.select_related("match")[:100]:
        assert attempt.match and attempt.match.ended_at
        hands = log.load(attempt.match).game.scored
        attempt.points = [hand.points[SEAT] - hand.points[1 - SEAT] for hand in hands]
        attempt.total = sum(attempt.points)
        attempt.on_time = attempt.match.ended_at.date() == attempt.day_id
        attempt.save()
