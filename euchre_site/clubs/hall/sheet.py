"""The organizer's score sheet: every table of a round on one page."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from euchre_site.clubs import access
from euchre_site.clubs.hall import charts, entries
from euchre_site.clubs.models import Correction, Member, Night


@require_safe
@never_cache
def page(request: HttpRequest, night: int) -> HttpResponse:
    found, viewer = _organized(request, night)
    round = charts.asked_round(request, found)
    chart = charts.chart(round) if round else charts.Chart([], [])
    context = {
        "night": found,
        "club": found.club,
        "viewer": viewer,
        "round": round,
        "rounds": found.rounds.all(),
        "chart": chart,
        "news": _news(found, round.number if round else 0),
    }
    return render(request, "clubs/hall/sheet.html", context)


@require_safe
@never_cache
def news(request: HttpRequest, night: int, number: int) -> HttpResponse:
    """What the open sheet asks for again and again. Round 0 is the sheet before the first."""
    found, _ = _organized(request, night)
    return JsonResponse(_news(found, number))


def _organized(request: HttpRequest, night_id: int) -> tuple[Night, Member]:
    night, viewer = access.night(night_id, request.user.pk)
    return night, access.check_organizer(viewer)


def _news(night: Night, number: int) -> dict[str, Any]:
    round = charts.numbered(night, number) if number else None
    tables = round.tables.prefetch_related("places") if round else []
    corrections = (
        Correction.objects.filter(table__round__night=night)
        .select_related("table__round", "by__player")
        .order_by("-pk")
    )
    names = charts.names_in(night.club_id) if corrections else {}
    return {
        "status": night.status,
        "roundId": round.pk if round else None,
        "latest": night.rounds.count(),
        "last": night.round_count,
        "present": night.attendances.filter(checked_in=True).count(),
        "tables": [entries.state(night, table) for table in tables],
        "corrections": render_to_string(
            "clubs/hall/corrections.html",
            {"corrections": [(each, _changed_loners(each, names)) for each in corrections]},
        ),
    }


def _changed_loners(correction: Correction, names: dict[int, str]) -> list[tuple[str, int, int]]:
    """Each name whose count changed, with the old count and the new."""
    old, new = correction.old_loners or [0] * 4, correction.new_loners or [0] * 4
    if old == new:
        return []
    seated = charts.names_at(correction.table, names)
    return [each for each in zip(seated, old, new, strict=True) if each[1] != each[2]]
