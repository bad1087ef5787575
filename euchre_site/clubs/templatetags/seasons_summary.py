"""The top of the current season's table, for the club's page."""

from typing import Any

from django import template

from euchre_site.clubs.models import Club, Member
from euchre_site.clubs.seasons import selectors

register = template.Library()

_LEADERS = 5


@register.simple_tag
def season_summary(club: Club, viewer: Member) -> dict[str, Any] | None:
    """The leaders and the viewer. A club that only has its table gets nothing."""
    if not (club.nights.exists() or club.seasons.exists()):
        return None
    season = selectors.current(club)
    table = selectors.table(season)
    rows = [each for n, each in enumerate(table.rows) if n < _LEADERS or each[0] == viewer]
    return {"season": season, "rows": rows, "nights": len(table.nights)}
