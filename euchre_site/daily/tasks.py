from celery import shared_task

import bots
import tables
from euchre import Match
from euchre.shuffle import Shuffle
from euchre_site.daily.models import RULES, SEAT, Day


@shared_task
def set_par(date: str) -> None:
    """Hard plays the day's deals in all four seats."""
    unset = Day.objects.filter(date=date, par__isnull=True)
    if (day := unset.first()) is None:
        return
    match = Match(RULES)
    while not match.over:
        match = match.deal(Shuffle(day.secret).deal(RULES, len(match.scored)))
        while match.turn is not None:
            seen = tables.bot_view(match.view(match.turn), "", 0, duplicate=True)
            match = match.apply(bots.choose("hard", *seen))
    # The first answer stands, since a worker of another release may have another.
    unset.update(par=[hand.points[SEAT] - hand.points[1 - SEAT] for hand in match.scored])
