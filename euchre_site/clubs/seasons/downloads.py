"""CSV files, each for whoever may see the same on a page."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from euchre_site.clubs import access
from euchre_site.clubs.models import Club
from euchre_site.clubs.seasons import selectors, spreadsheets
from euchre_site.web.downloads import csv_file


def _file(request: HttpRequest, rows: spreadsheets.Rows, club: Club, what: str) -> HttpResponseBase:
    # Read before the answer begins, so that a fault gives an error and not half a file.
    return csv_file(request, list(rows), f"{slugify(f'{club.name} {what}') or 'season'}.csv")


@require_safe
@never_cache
def night_standings(request: HttpRequest, night: int) -> HttpResponseBase:
    found, _ = access.night(night, request.user.pk)
    what = f"{spreadsheets.day(found.club, found.starts_at)} standings"
    return _file(request, spreadsheets.night_standings(found), found.club, what)


@require_safe
@never_cache
def night_rounds(request: HttpRequest, night: int) -> HttpResponseBase:
    found, _ = access.night(night, request.user.pk)
    what = f"{spreadsheets.day(found.club, found.starts_at)} rounds"
    return _file(request, spreadsheets.night_rounds(found), found.club, what)


@require_safe
@never_cache
def season_table(request: HttpRequest, club: int, season: int | None = None) -> HttpResponseBase:
    found = selectors.find(access.member(club, request.user.pk).club, season)
    return _file(request, spreadsheets.season_table(found), found.club, found.name)


@require_safe
@never_cache
def members(request: HttpRequest, club: int) -> HttpResponseBase:
    found = access.member(club, request.user.pk).club
    return _file(request, spreadsheets.members(found), found, "members")
