"""The rows of the tally's two CSV files."""

from collections.abc import Iterator
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.urls import reverse

from euchre_site.accounts import names
from euchre_site.clubs.models import Club, Member
from euchre_site.clubs.table import tally
from euchre_site.web.downloads import in_batches
from tables.infra.links import absolute_url

_FIGURES = ("won", "lost", "tied", "streak", "best_streak", "notebook_won", "notebook_lost")


def totals(club: Club) -> Iterator[list[object]]:
    yield ["player", "partner", *_FIGURES]
    pairs, people = tally.of(club.pk)
    for row in (*pairs, *people):
        who = [*map(_name, row.members), ""][:2]
        yield [*who, *(getattr(row, figure) for figure in _FIGURES)]


def matches(request: HttpRequest, club: Club) -> Iterator[list[object]]:
    """The winners come first, and times are in the club's zone."""
    yield [
        *("ended", "player", "partner", "points"),
        *("opponent", "opponent_partner", "opponent_points", "practice", "replay"),
    ]
    for match, sides, practice in map(tally.listed, in_batches(tally.matches(club.pk))):
        assert match.ended_at
        row: list[object] = [f"{match.ended_at.astimezone(ZoneInfo(club.zone)):%Y-%m-%d %H:%M}"]
        for side in sides:
            row += [*map(_name, side.members), side.points]
        replay = absolute_url(request, reverse("replay", args=[match.pk]))
        yield [*row, "yes" if practice else "no", replay]


def _name(member: Member | None) -> str:
    return names.shown(member.player.name) if member else "Bot"
