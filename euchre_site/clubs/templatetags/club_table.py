from typing import Any

from django import template

from euchre import Rules
from euchre_site.clubs.models import Club
from euchre_site.clubs.table import playing, tally, usual_seats
from tables import Status

register = template.Library()

_PAIRS_SHOWN = 3


@register.simple_tag
def at_the_table(club: Club) -> dict[str, Any]:
    """Who is at the club's table just now."""
    table = playing.current(club.pk)
    if table is None:
        return {}
    here = table.seats.filter(away_since=None).exclude(player=None).select_related("player")
    return {
        "players": [seat.player for seat in here.order_by("position")],
        "playing": table.status == Status.PLAYING,
    }


@register.simple_tag
def table_summary(club: Club) -> dict[str, Any]:
    usual = usual_seats.of(club.pk)
    return {
        "sides": [usual[0::2], usual[1::2]] if any(usual) else [],
        "rules": Rules.parse(club.rules).in_words(),
        "pairs": tally.of(club.pk).pairs[:_PAIRS_SHOWN],
    }
