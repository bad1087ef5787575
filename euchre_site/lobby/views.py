from io import BytesIO
from typing import Any

import segno
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

import tables
from euchre.rules import PRESETS, Rules
from euchre_site.accounts.services import player_for
from euchre_site.lobby import house_rules
from euchre_site.lobby.forms import HostForm, JoinForm
from euchre_site.web.api_errors import STATUS
from euchre_site.web.links import invite_url
from tables import ME, Level
from tables.infra.refusals import Refusal
from tables.models import Table


def _own_table(table: Table, player_id: int) -> dict[str, Any]:
    """Describes one of a player's tables from their own seat, so they can tell it from others."""
    listing = tables.listing(table)
    own = next((seat.position for seat in table.seats.all() if seat.player_id == player_id), 0)
    others = [listing["seats"][(own + step) % 4] for step in (2, 1, 3)]
    score = listing["score"]
    return {
        "code": table.code,
        "public": table.is_public,
        "other_names": [seat["name"] for seat in others if seat["name"]],
        "alone": not any(seat["kind"] == "human" for seat in others),
        "score": score and {"us": score[own % 2], "them": score[1 - own % 2]},
        "changed_at": table.changed_at,
    }


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    me = request.user.pk
    table = tables.table_in_play(me) if me else None
    context = {
        "own_tables": [_own_table(own, me) for own in tables.tables_of(me)] if me else [],
        "resume_url": reverse("table", args=[table.code]) if table else None,
        "levels": Level.choices(),
        "level": request.session.get("level", Level.MEDIUM.value),
    }
    return render(request, "home.html", context)


@require_POST
def play(request: HttpRequest) -> HttpResponse:
    level = request.POST.get("level", Level.MEDIUM.value)
    if level not in Level.values():
        messages.error(request, "Choose Easy, Medium or Hard bots.")
        return redirect("home")
    player = player_for(request)
    request.session["level"] = level
    tables.make_room(player.pk)
    # It starts when the browser has added its share of the shuffle.
    table = tables.host_table(player.pk, [ME, level, level, level], starts_itself=True)
    return redirect("table", table.code)


@require_POST
def quick(request: HttpRequest) -> HttpResponse:
    player = player_for(request)
    tables.make_room(player.pk)
    return redirect("table", tables.quick_match(player.pk))


@require_http_methods(["GET", "HEAD", "POST"])
def host(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        form = HostForm(
            initial=house_rules.as_fields(Rules.parse(request.session.get("rules", {})))
        )
        if request.GET.get("visibility") == "public":
            form.initial.update(visibility="public", clock=form.usual_clocks["public"])
        return render(request, "host.html", {"form": form})
    form, status = HostForm(request.POST), 400
    if form.is_valid():
        try:
            player = player_for(request)
            tables.make_room(player.pk)
            table = tables.host_table(player.pk, form.occupants(), **form.options())
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = STATUS[refusal.code]
        else:
            request.session["rules"] = table.rules
            return redirect("table", table.code)
    return render(request, "host.html", {"form": form}, status=status)


@require_safe
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    form = JoinForm(request.GET)
    if form.is_valid():
        return redirect("table", form.cleaned_data["code"])
    context = {"code": request.GET.get("code", "")[:500], "fault": form.errors["code"][0]}
    return render(request, "table_missing.html", context, status=404)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def leave(request: HttpRequest, code: str) -> HttpResponse:
    me, found = request.user.pk, tables.read_code(code)
    table = tables.tables_of(me).filter(code=found).first() if me and found else None
    if not (me and table):
        messages.info(request, "You no longer have a seat at that table.")
    elif request.method != "POST":
        return render(request, "leave.html", {"table": _own_table(table, me)})
    else:
        tables.leave(table.code, me)
        messages.success(request, "You have left the table.")
    return redirect("home")


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    return render(
        request, "how_to_play.html", {"options": house_rules.RulesForm(), "presets": PRESETS}
    )


@require_safe
def qr(request: HttpRequest, code: str) -> HttpResponse:
    found = tables.read_code(code)
    if found is None:
        raise Http404
    picture = BytesIO()
    segno.make(invite_url(request, found)).save(picture, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
