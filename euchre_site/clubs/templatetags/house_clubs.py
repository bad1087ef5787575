from django import template

from euchre_site.clubs import access
from euchre_site.clubs.house.pages import nights_today
from euchre_site.clubs.models import Club, Night

register = template.Library()


@register.simple_tag(takes_context=True)
def own_clubs(context: template.RequestContext) -> list[tuple[Club, Night | None]]:
    """Each with today's night, and those that have one first."""
    player_id = context.request.user.pk
    if player_id is None:
        return []
    clubs = [each.club for each in access.memberships_of(player_id).order_by("joined_at", "pk")]
    today = nights_today(player_id) if clubs else {}
    clubs.sort(key=lambda club: club.pk not in today)
    return [(club, today.get(club.pk)) for club in clubs]
