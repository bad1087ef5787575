from io import BytesIO

import segno
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

import tables
from euchre.rules import PRESETS
from euchre_site.accounts.models import Player
from euchre_site.accounts.names import friendly_name
from euchre_site.accounts.services import player_for, rename
from euchre_site.lobby import own_tables, remembered
from euchre_site.lobby.forms import HostForm, JoinForm
from euchre_site.lobby.opening import open_once, quick_match
from euchre_site.web import house_rules
from euchre_site.web.api_errors import STATUS
from euchre_site.web.links import invite_url
from tables import ME, Level
from tables.infra.refusals import Refusal

_PICTURED_BOTS = [{"name": name} for name in ("Otis", "Mabel", "Walt")]


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    own = own_tables.of(request.user.pk) if request.user.pk else []
    pressing = own[0] if own and own[0].needs_you else None
    context = {
        "own_tables": own,
        "pressing": pressing,
        "other_tables": own[1:] if pressing else own,
        "bots": _PICTURED_BOTS,
        "levels": Level.choices(),
        "level": remembered.level(request),
        "partner": remembered.partner(request),
        "playing": tables.count_playing(),
        "house_rules": remembered.rules(request).in_words(),
    }
    return render(request, "home.html", context)


@require_POST
def play(request: HttpRequest) -> HttpResponse:
    level, chosen = request.POST.get("level", Level.MEDIUM.value), request.POST.get("partner")
    partner = chosen or level
    if level not in Level.values() or partner not in Level.values():
        messages.error(request, "Choose Easy, Medium or Hard bots.")
        return redirect("home")
    player = player_for(request)
    remembered.keep_levels(request, level, chosen)
    wishes, rules = [ME, level, partner, level], remembered.rules(request)
    # It starts when the browser has added its share of the shuffle.
    return redirect("table", open_once(request, player.pk, wishes, rules=rules, starts_itself=True))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def choose_rules(request: HttpRequest) -> HttpResponse:
    """Sets the rules that Play now uses. A form with no fields means the standard ones."""
    if request.method != "POST":
        form = house_rules.RulesForm(initial=house_rules.as_fields(remembered.rules(request)))
        return render(request, "house_rules.html", {"form": form})
    form = house_rules.RulesForm(request.POST)
    if not form.is_valid():
        return render(request, "house_rules.html", {"form": form}, status=400)
    player_for(request)  # So that the limit on new guests holds for new sessions too.
    remembered.keep_rules(request, form.cleaned_data["rules"])
    return redirect("home")


@require_POST
def quick(request: HttpRequest) -> HttpResponse:
    player = player_for(request)
    tables.make_room(player.pk)
    return redirect("table", quick_match(player, drop_in=True))


@require_http_methods(["GET", "HEAD", "POST"])
def host(request: HttpRequest) -> HttpResponse:
    initial = house_rules.as_fields(remembered.rules(request))
    name = request.user.name if isinstance(request.user, Player) else friendly_name()
    if request.method != "POST":
        form = HostForm(initial=initial, name=name)
        if request.GET.get("visibility") == "public":
            form.initial.update(visibility="public", clock=form.usual_clocks["public"])
        return render(request, "host.html", {"form": form})
    form, status = HostForm(request.POST, initial=initial, name=name), 400
    if form.is_valid():
        try:
            player = player_for(request)
            if form.cleaned_data["name"] not in ("", player.name):
                rename(player, form.cleaned_data["name"])
            code = open_once(request, player.pk, form.occupants(), **form.options())
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = STATUS[refusal.code]
        else:
            if not form.cleaned_data["rated"]:  # Its rules are not a choice.
                remembered.keep_rules(request, form.cleaned_data["rules"])
            return redirect("table", code)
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
    table = own_tables.find(me, found) if me and found else None
    if not (me and table):
        messages.info(request, "You no longer have a seat at that table.")
    elif request.method != "POST":
        own = own_tables.describe(table, me)
        partner_left = own.costs_a_loss and own_tables.partner_has_left(table, own.seat)
        return render(request, "leave.html", {"table": own, "partner_left": partner_left})
    else:
        own_tables.give_up(me, table.code)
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
