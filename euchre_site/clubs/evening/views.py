from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from euchre_site.clubs import access
from euchre_site.clubs.evening import actions, board, parts, snapshot
from euchre_site.clubs.evening.viewpoint import Viewpoint
from tables.infra.refusals import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def page(request: HttpRequest, night: int) -> HttpResponse:
    found, viewer = access.night(night, request.user.pk)
    if request.method != "POST":
        context = {
            "night": found,
            "club": found.club,
            "viewer": viewer,
            "parts": parts.render(request, found, viewer),
        }
        return render(request, "clubs/evening/page.html", context)
    try:
        outcome = actions.perform(request, found, viewer)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect(found)
    if outcome.message:
        messages.success(request, outcome.message)
    return redirect("table", outcome.table) if outcome.table else redirect(found)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def fresh_parts(request: HttpRequest, night: int) -> HttpResponse:
    """The parts whose digests are not in `have`. A POST first does what its button says."""
    answer: dict[str, object] = {}
    if request.method == "POST":
        found, viewer = access.night(night, request.user.pk)
        try:
            outcome = actions.perform(request, found, viewer)
        except Refusal as refusal:
            answer["refusal"] = refusal.message
        else:
            answer["message"] = outcome.message
            answer["go"] = outcome.table and reverse("table", args=[outcome.table])
    have = request.GET.get("have", "").split(",")
    answer["parts"] = {
        name: {"html": part.html, "digest": part.digest}
        for name, part in parts.render(request, *access.night(night, request.user.pk)).items()
        if f"{name}:{part.digest}" not in have
    }
    return JsonResponse(answer)


@require_safe
@never_cache
def standings(request: HttpRequest, night: int) -> HttpResponse:
    found, viewer = access.night(night, request.user.pk)
    now = snapshot.of(found)
    rows = [
        (member, row, [row.by_round.get(each.number) for each in now.rounds])
        for member, row in now.standings
    ]
    context = {"night": found, "club": found.club, "viewer": viewer, "now": now, "rows": rows}
    return render(request, "clubs/evening/standings.html", context)


@require_safe
@never_cache
def one_round(request: HttpRequest, night: int, number: int) -> HttpResponse:
    found, viewer = access.night(night, request.user.pk)
    now = snapshot.of(found)
    if not 1 <= number <= len(now.rounds):
        raise Refusal("not_found", f"This night has had no round {number}.")
    seated = snapshot.seated(now.rounds[number - 1])
    lines = board.lines(seated, board.live_progress(seated))
    context = {"night": found, "club": found.club, "seated": seated, "lines": lines}
    context["me"] = Viewpoint(now, viewer, ())
    return render(request, "clubs/evening/round.html", context)
