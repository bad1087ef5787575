from celery import shared_task

import bots
from euchre import Match
from euchre.shuffle import Shuffle
from euchre_site.daily.models import RULES, SEAT, Day
from tables.models import Kind
from tables.services.play import as_the_computer_sees


@shared_task
def set_par(date: str) -> None:
    """Hard plays the day's deals in all four seats."""
    day = Day.objects.filter(date=date, par__isnull=True).first()
    if day is None:
        return
    match = Match(RULES)
    while not match.over:
        match = match.deal(Shuffle(day.secret).deal(RULES, len(match.scored)))
        while match.turn is not None:
            seen = as_the_computer_sees(match.view(match.turn), Kind.DAILY, "", 0)
            match = match.apply(bots.choose("hard", *seen))
    day.par = [hand.points[SEAT] - hand.points[1 - SEAT] for hand in match.scored]
    day.save(update_fields=["par"])
