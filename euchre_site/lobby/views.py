from io import BytesIO

import segno
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from euchre_site.accounts.services import player_for
from tables import codes, selectors
from tables.links import invite_url
from tables.models import Level
from tables.services import hosting
from tables.services.hosting import ME, OPEN


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    table = selectors.table_in_play(request.user.pk) if request.user.pk else None
    context = {
        "resume_url": reverse("table", args=[table.code]) if table else None,
        "levels": Level.choices,
        "level": request.session.get("level", Level.MEDIUM.value),
    }
    return render(request, "home.html", context)


@require_POST
def play(request: HttpRequest) -> HttpResponse:
    level = request.POST.get("level", Level.MEDIUM.value)
    if level not in Level.values:
        messages.error(request, "Choose Easy, Medium or Hard bots.")
        return redirect("home")
    player = player_for(request)
    request.session["level"] = level
    hosting.make_room(player.pk)
    # It starts when the browser has added its share of the shuffle.
    table = hosting.open_table(player.pk, [ME, level, level, level], starts_itself=True)
    return redirect("table", table.code)


@require_POST
def host(request: HttpRequest) -> HttpResponse:
    table = hosting.open_table(player_for(request).pk, [ME, OPEN, OPEN, OPEN])
    return redirect("table", table.code)


@require_safe
@never_cache
@ensure_csrf_cookie
def table(request: HttpRequest, code: str) -> HttpResponse:
    found = codes.read_code(code)
    if found is None or not selectors.is_open(found):
        return render(request, "table_missing.html", {"code": code[:40]}, status=404)
    config = {
        "code": found,
        "socketPath": f"/ws/v1/tables/{found}/",
        "inviteUrl": invite_url(request, found),
        "qrUrl": reverse("table-qr", args=[found]),
        "playerName": player_for(request).name,
    }
    return render(request, "table.html", {"config": config})


@require_safe
def qr(request: HttpRequest, code: str) -> HttpResponse:
    found = codes.read_code(code)
    if found is None:
        raise Http404
    picture = BytesIO()
    segno.make(invite_url(request, found)).save(picture, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
