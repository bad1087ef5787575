from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import dateformat
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from rest_framework.request import Request

from euchre_site.clubs import access
from euchre_site.clubs.models import Member, Night
from euchre_site.clubs.schedule import calendar_file, listings, organizing, weekly
from euchre_site.clubs.schedule.forms import WEEKLY, NightForm
from euchre_site.web.paging import Pages
from tables.infra.refusals import Refusal

_form_page = require_http_methods(["GET", "HEAD", "POST"])


@_form_page
@never_cache
def new(request: HttpRequest, club: int) -> HttpResponse:
    organizer = access.organizer(club, request.user.pk)
    form = NightForm(organizer.club, request.POST if request.method == "POST" else None)
    return _save_or_show(request, organizer, form)


@_form_page
@never_cache
def change(request: HttpRequest, night: int) -> HttpResponse:
    found, viewer = access.night(night, request.user.pk)
    organizer = access.check_organizer(viewer)
    form = NightForm(found.club, request.POST if request.method == "POST" else None, found)
    return _save_or_show(request, organizer, form)


def _save_or_show(request: HttpRequest, organizer: Member, form: NightForm) -> HttpResponse:
    night = form.night
    if form.is_valid():
        fields, every_week = form.night_fields(), form.cleaned_data["repeat"] == WEEKLY
        try:
            if night:
                return redirect(organizing.change(organizer, night, fields, every_week))
            planned = organizing.plan(organizer, fields, every_week)
            messages.success(request, _planned_words(planned, every_week))
            return redirect(planned)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    context = {
        "club": form.club,
        "form": form,
        "night": night,
        "series": night and weekly.running(night),
    }
    return render(request, "clubs/schedule/form.html", context, status=400 if form.errors else 200)


def _planned_words(night: Night, every_week: bool) -> str:
    starts = weekly.on_the_clock(night)
    day = f"every {starts:%A}" if every_week else dateformat.format(starts, "l, M j,")
    at = dateformat.format(starts, "g:i A")
    return f"Planned for {day} at {at}. Members will find it on the club’s page."


@_form_page
@never_cache
def cancel(request: HttpRequest, night: int) -> HttpResponse:
    found, viewer = access.night(night, request.user.pk)
    organizer = access.check_organizer(viewer)
    if request.method != "POST":
        context = {"club": found.club, "night": found, "series": weekly.running(found)}
        return render(request, "clubs/schedule/cancel.html", context)
    if found.series_id and request.POST.get("repeat") == WEEKLY:
        organizing.end_series(organizer, found)
        messages.success(request, "The weekly night is canceled.")
    else:
        organizing.cancel(organizer, found)
        messages.success(request, "The night is canceled.")
    return redirect(found.club)


@require_safe
@never_cache
def all_nights(request: HttpRequest, club: int) -> HttpResponse:
    viewer = access.member(club, request.user.pk)
    pages = Pages()
    context = {
        "club": viewer.club,
        "viewer": viewer,
        "past": pages.paginate_queryset(listings.past(club), Request(request)),
        "coming": [] if pages.skipped else listings.coming(club),
        "pages": pages,
    }
    return render(request, "clubs/schedule/nights.html", context)


@require_safe
@never_cache
def calendar(request: HttpRequest, night: int) -> HttpResponse:
    found, viewer = access.night(night, request.user.pk)
    # A visitor was asked to this one night, and can't open the club's page to find the next.
    return HttpResponse(
        calendar_file.of(request, found, every_week=access.is_member(viewer)),
        "text/calendar; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, "euchre-night.ics")},
    )
