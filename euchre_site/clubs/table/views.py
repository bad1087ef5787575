from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from rest_framework.request import Request

from euchre.seats import SEATS
from euchre_site.clubs import access
from euchre_site.clubs.models import Member
from euchre_site.clubs.table import counting, notebook, playing, spreadsheets, tally, usual_seats
from euchre_site.clubs.table.forms import BalanceForm, SeatsForm
from euchre_site.web import downloads
from euchre_site.web.paging import Pages


class _MatchPages(Pages):
    size = 20


@require_POST
def play(request: HttpRequest, club: int) -> HttpResponse:
    member = access.member(club, request.user.pk)
    # The usual seats come from the last match, which may have ended a moment ago.
    counting.count_ended(club)
    return redirect("table", playing.play(member))


@require_safe
@never_cache
def tally_page(request: HttpRequest, club: int) -> HttpResponse:
    viewer = access.member(club, request.user.pk)
    pages = _MatchPages()
    listed = pages.paginate_queryset(tally.matches(club), Request(request))
    context = {
        "club": viewer.club,
        "viewer": viewer,
        "tally": tally.of(club),
        "matches": [tally.listed(match) for match in listed],
        "pages": pages,
    }
    return render(request, "clubs/table/tally.html", context)


@require_safe
@never_cache
def totals_file(request: HttpRequest, club: int) -> HttpResponseBase:
    viewer = access.member(club, request.user.pk)
    return downloads.csv_file(request, spreadsheets.totals(viewer.club), "tally.csv")


@require_safe
@never_cache
def matches_file(request: HttpRequest, club: int) -> HttpResponseBase:
    viewer = access.member(club, request.user.pk)
    return downloads.csv_file(request, spreadsheets.matches(request, viewer.club), "matches.csv")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def seats_page(request: HttpRequest, club: int) -> HttpResponse:
    viewer = access.organizer(club, request.user.pk)
    members = list(access.members_of(club).select_related("player"))
    initial = {f"seat_{seat}": each and each.pk for seat, each in enumerate(usual_seats.of(club))}
    form = SeatsForm(members, request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        with transaction.atomic():
            access.lock(club)
            usual_seats.remember(club, {seat: form.cleaned_data[f"seat_{seat}"] for seat in SEATS})
            playing.close_if_idle(club)
        messages.success(request, "The usual seats are saved.")
        return redirect(viewer.club)
    context = {"club": viewer.club, "form": form}
    return render(request, "clubs/table/seats.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def notebook_page(request: HttpRequest, club: int) -> HttpResponse:
    viewer = access.organizer(club, request.user.pk)
    balances = list(tally.balances(club).select_related("member__player", "partner__player"))
    # Someone who has gone stays in the notebook, so their entry can still be put right.
    entered = {each for balance in balances for each in (balance.member, balance.partner)}
    members = list({*access.members_of(club).select_related("player"), *entered})
    initial = _next_pair(club, entered)
    form = BalanceForm(members, request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        notebook.enter(viewer, **form.cleaned_data)
        messages.success(request, "The tally is up to date.")
        return redirect("club-notebook", club)
    context = {"club": viewer.club, "form": form, "balances": balances}
    return render(request, "clubs/table/notebook.html", context, status=400 if form.errors else 200)


def _next_pair(club_id: int, entered: set[Member]) -> dict[str, int]:
    """The usual partners who are not in the notebook yet."""
    usual = usual_seats.of(club_id)
    for member, partner in (usual[0::2], usual[1::2]):
        if member and partner and not {member, partner} <= entered:
            return {"member": member.pk, "partner": partner.pk}
    return {}
