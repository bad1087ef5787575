"""Beginning an attempt, coming back to it, and scoring it."""

from datetime import date, timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

import tables
from euchre.seats import SEATS
from euchre_site.accounts.models import Player
from euchre_site.daily import tasks
from euchre_site.daily.models import KIND, RULES, SEAT, Attempt, Day
from euchre_site.history import damage
from tables import Ending
from tables.infra.refusals import Refusal
from tables.infra.tasks import enqueue
from tables.models import Match

_SCORED_AT_ONCE = 10
_POLICY = tables.Policy(
    watchable=False, hints=False, rematch=False, fixed_seats=True, counts=False, duplicate=True
)


def today() -> date:
    return timezone.now().date()


def play(player: Player, when: date) -> str | None:
    """The code of the table of this player's one attempt, or None if they have finished it."""
    if when not in (today(), today() - timedelta(days=1)):
        raise Refusal("not_found", "Only today's deals and yesterday's can be played.")
    if when == today() and not player.has_account:
        raise Refusal("forbidden", "Today's deals need an account. A guest can play yesterday's.")
    day, _ = Day.objects.get_or_create(date=when)
    ask_for_par(day)
    found, _ = Attempt.objects.get_or_create(day=day, player=player)
    match, head_start = found.match, tables.HeadStart()
    if match and match.ending in ("", Ending.FINISHED):
        return match.table.code if match.table and not match.ending else None
    if match:
        # Its table has closed, so the same attempt goes on at a new one.
        log = damage.log_of(match)
        head_start = tables.HeadStart.of(log.hands, log.by, (0, 0), log.seq)
    with transaction.atomic():
        attempt = Attempt.objects.select_for_update().get(pk=found.pk)
        if attempt.match and attempt.match != match:
            # A second tap has opened the table meanwhile.
            return attempt.match.table.code if attempt.match.table else None
        tables.make_room(player.pk)
        table = tables.open_table(_spec(player, day, head_start))
        assert table.match
        attempt.match_id = table.match.id
        attempt.save()
    return table.code


def _spec(player: Player, day: Day, head_start: tables.HeadStart) -> tables.TableSpec:
    way_back = f"{reverse('daily')}?day={day.date}"
    return tables.TableSpec(
        occupants=[player.pk if seat == SEAT else tables.Level.HARD for seat in SEATS],
        opener_id=player.pk,
        rules=RULES,
        policy=_POLICY,
        origin=tables.Origin(KIND, str(day.date), "Daily deals", way_back),
        secret=day.secret,
        head_start=head_start,
    )


def ask_for_par(day: Day) -> None:
    if day.par is None:
        enqueue(tasks.set_par, day.date.isoformat())


def score_finished(first_for: int = 0) -> None:
    """Score a few attempts, beginning with this player's own."""
    waiting = tables.pending_results(KIND)
    own = waiting.filter(attempt__player=first_for)
    for match in dict.fromkeys([*own[:_SCORED_AT_ONCE], *waiting[:_SCORED_AT_ONCE]]):
        with tables.set_aside_on_failure(KIND, match):
            result = tables.result_of(match) if match.ending == Ending.FINISHED else None
            with transaction.atomic():
                if tables.acknowledge_result(KIND, match) and result:
                    _score(match, [hand[SEAT] - hand[1 - SEAT] for hand in result.points])


def _score(match: Match, points: list[int]) -> None:
    assert match.ended_at
    for attempt in Attempt.objects.filter(match=match):
        attempt.points, attempt.total = points, sum(points)
        attempt.on_time = match.ended_at.date() == attempt.day_id
        attempt.save()
