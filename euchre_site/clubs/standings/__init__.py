"""Who is ahead, in a night and in a season. Pure."""

from euchre_site.clubs.standings.nights import Part, Row, night
from euchre_site.clubs.standings.seasons import SeasonRow, season

__all__ = ["Part", "Row", "SeasonRow", "night", "season"]
