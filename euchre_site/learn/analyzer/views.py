from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe
from limits import RateLimitItemPerMinute

from bots.situation import Impossible, Situation, so_far
from bots.situation.entry import Entry
from euchre import Rules
from euchre_site.accounts.services import player_for
from euchre_site.learn.analyzer import dealing, picture, scene, words
from euchre_site.web.house_rules import RulesForm, as_fields
from tables.infra import limits
from tables.infra.links import absolute_url
from tables.infra.refusals import Refusal

_PICTURES_AN_ADDRESS = RateLimitItemPerMinute(60)
_A_WEEK = 7 * 24 * 60 * 60


def _position(request: HttpRequest) -> dict[str, str]:
    """Without whatever else a link has gathered on its way."""
    return {name: text for name in Entry._fields if (text := request.GET.get(name, ""))}


def _address(name: str, query: dict[str, str]) -> str:
    given = {key: text for key, text in query.items() if text}
    return f"{reverse(name)}?{urlencode(given, safe=',')}"


@require_safe
@cache_control(private=True, no_cache=True)
def page(request: HttpRequest) -> HttpResponse:
    """It starts no analysis, since crawlers and messaging apps fetch it too. Its script does."""
    query = _position(request)
    if any(query.get(name, "") != text for name, text in scene.respelled(query).items()):
        return redirect(_address("analyze", query | scene.respelled(query)))
    context = {
        "form": RulesForm(initial=as_fields(Rules())),
        "scene": scene.describe(query) if query else None,
    }
    try:
        view = so_far(query)
    except Impossible:
        return render(request, "learn/analyzer/page.html", context)
    preview = {
        "title": words.title(view),
        "description": words.description(view),
        "picture": absolute_url(request, _address("analyze-picture", query)),
    }
    return render(request, "learn/analyzer/page.html", {**context, "preview": preview})


@require_safe
def describe(request: HttpRequest) -> JsonResponse:
    at = request.GET.get("at", "")
    index = int(at) if at.isdecimal() and len(at) < 4 else None
    return JsonResponse(scene.describe(_position(request), index))


@require_safe
def draw(request: HttpRequest) -> HttpResponse:
    try:
        subject = picture.Subject.of(so_far(_position(request)))
    except Impossible as fault:
        raise Refusal("not_found", f"This hand has no picture. {fault.message}") from None
    message = f"Your network can fetch {_PICTURES_AN_ADDRESS.amount} pictures of hands a minute."
    limits.spend(_PICTURES_AN_ADDRESS, "hand-picture", request.META["REMOTE_ADDR"], message=message)
    response = HttpResponse(picture.png(subject), content_type="image/png")
    patch_cache_control(response, public=True, max_age=_A_WEEK)
    return response


@require_POST
def deal(request: HttpRequest) -> HttpResponse:
    """A refusal leads back to the position, so that nothing entered is lost."""
    query = _position(request)
    try:
        situation = Situation.parse(query)
        return redirect("table", dealing.deal(player_for(request).pk, situation))
    except (Impossible, Refusal) as fault:
        messages.error(request, fault.message)
        return redirect(_address("analyze", query))
