from typing import Any

from django import template

from euchre_site.clubs.models import Club, Night
from euchre_site.clubs.schedule import listings

register = template.Library()

_COMING_SHOWN = 5
_PAST_SHOWN = 3


@register.simple_tag
def nights_of(club: Club) -> dict[str, Any]:
    coming = list(listings.coming(club.pk)[: _COMING_SHOWN + 1])
    past = list(listings.past(club.pk)[: _PAST_SHOWN + 1])
    return {
        "coming": coming[:_COMING_SHOWN],
        "next": next((each for each in coming if each.status == Night.Status.WAITING), None),
        "past": past[:_PAST_SHOWN],
        "more": len(coming) > _COMING_SHOWN or len(past) > _PAST_SHOWN,
    }


@register.simple_tag(takes_context=True)
def nights_for_home(
    context: template.Context, clubs_shown: list[tuple[Club, Night | None]]
) -> dict[str, Any]:
    """Leaves out the nights that Home already shows beside their clubs."""
    player_id = context["request"].user.pk
    tonight = listings.tonight(player_id)
    shown = {night for _, night in clubs_shown}
    return {
        "tonight": [night for night in tonight if night not in shown],
        "open": listings.open_to(player_id, tonight),
    }
