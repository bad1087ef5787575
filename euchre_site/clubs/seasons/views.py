"""The list of seasons, a season's table, and the organizer's forms."""

from typing import Any

from django.contrib import messages
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from euchre_site.clubs import access
from euchre_site.clubs.models import Member, Night
from euchre_site.clubs.seasons import selectors, services
from euchre_site.clubs.seasons.forms import SeasonForm
from tables.infra.refusals import Refusal

# As many as fit across a printed page.
_NIGHTS_IN_GRID = 10

_form_page = require_http_methods(["GET", "HEAD", "POST"])


def _show(
    request: HttpRequest, viewer: Member, page: str, status: int = 200, **context: Any
) -> HttpResponse:
    context |= {"club": viewer.club, "viewer": viewer}
    return render(request, f"clubs/seasons/{page}.html", context, status=status)


@require_safe
@never_cache
def listing(request: HttpRequest, club: int) -> HttpResponse:
    viewer = access.member(club, request.user.pk)
    seasons = [*selectors.seasons_of(viewer.club), selectors.all_nights(viewer.club)]
    return _show(request, viewer, "list", seasons=seasons)


@require_safe
@never_cache
def page(request: HttpRequest, club: int, season: int | None = None) -> HttpResponse:
    viewer = access.member(club, request.user.pk)
    found = selectors.find(viewer.club, season)
    table = selectors.table(found)
    latest = range(len(table.nights))[-_NIGHTS_IN_GRID:]
    return _show(
        request,
        viewer,
        "season",
        season=found,
        rows=table.rows,
        nights=list(zip(table.nights, table.winners, strict=True))[::-1],
        unfinished=selectors.nights_of(found, Night.Status.PLAYING),
        grid_nights=table.nights[-_NIGHTS_IN_GRID:],
        grid=[
            (member, [(row.by_night.get(index), index in row.dropped) for index in latest])
            for member, row in table.rows
        ],
    )


@_form_page
@never_cache
def edit(request: HttpRequest, club: int, season: int | None = None) -> HttpResponse:
    viewer = access.organizer(club, request.user.pk)
    found = None if season is None else selectors.find(viewer.club, season)
    if request.method != "POST":
        initial = model_to_dict(found) if found else {"first_day": selectors.today(viewer.club)}
        return _show(request, viewer, "form", season=found, form=SeasonForm(initial=initial))
    form = SeasonForm(request.POST)
    if form.is_valid():
        try:
            return redirect(services.save(viewer, season, form.cleaned_data))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    return _show(request, viewer, "form", 400, season=found, form=form)


@_form_page
@never_cache
def delete(request: HttpRequest, club: int, season: int) -> HttpResponse:
    viewer = access.organizer(club, request.user.pk)
    if request.method != "POST":
        return _show(request, viewer, "delete", season=selectors.find(viewer.club, season))
    services.delete(viewer, season)
    messages.success(request, "The season is deleted. Its nights and scores are kept.")
    return redirect("season-list", club)
