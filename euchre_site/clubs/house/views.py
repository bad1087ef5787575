"""The club's own page, its chat and its home-screen icon."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from rest_framework.request import Request

import tables
from euchre_site.clubs import access
from euchre_site.clubs.house import chat, pages
from euchre_site.clubs.house.pages import READ, for_members, show
from euchre_site.clubs.models import Member, TallyLine
from euchre_site.clubs.schedule import listings
from euchre_site.web.paging import Pages

_LINES_SHOWN = 6
_FACES_SHOWN = 8


@for_members(READ)
def page(request: HttpRequest, viewer: Member) -> HttpResponse:
    return show(request, viewer, "club", **_what_changes(viewer))


@for_members(READ)
def parts(request: HttpRequest, viewer: Member) -> HttpResponse:
    """What the club's page fetches again when there is news."""
    return show(request, viewer, "parts", **_what_changes(viewer))


def _what_changes(viewer: Member) -> dict[str, Any]:
    club, members = viewer.club, access.members_of(viewer.club_id)
    lines, size = list(chat.heard_by(viewer)[: _LINES_SHOWN + 1]), members.count()
    waiting = club.members.filter(status=Member.Status.WAITING)
    faces = members.select_related("player").order_by("-organizer", "joined_at", "pk")
    night_first = club.pk in pages.nights_today(viewer.player_id)
    coming = listings.coming(club.pk).values_list("pk", "status", "starts_at")[:10]
    return {
        "night_first": night_first,
        # When this differs, the page's list of nights is out of date.
        "nights": repr([night_first, *(f"{pk} {status} {at}" for pk, status, at in coming)]),
        "lines": lines[:_LINES_SHOWN][::-1],
        "has_earlier": len(lines) > _LINES_SHOWN,
        "size": size,
        "faces": faces[:_FACES_SHOWN],
        "waiting": waiting.count() if viewer.organizer else 0,
        "call_service": club.call_url and tables.call_service(club.call_url),
        "next_step": _next_step(viewer, size),
    }


def _next_step(viewer: Member, size: int) -> str | None:
    club = viewer.club
    if not viewer.organizer or club.nights.exists():
        return None
    if size == 1:
        return "people"
    return None if TallyLine.objects.filter(member__club=club).exists() else "play"


@for_members(READ)
def whole_chat(request: HttpRequest, viewer: Member) -> HttpResponse:
    paging = Pages()
    lines = paging.paginate_queryset(chat.heard_by(viewer), Request(request))
    return show(request, viewer, "chat", lines=lines, pages=paging)


@for_members(["POST"])
def delete_line(request: HttpRequest, viewer: Member, line: int) -> HttpResponse:
    chat.delete(viewer, line)
    messages.success(request, "The message is deleted.")
    return redirect("club-chat", viewer.club_id)


@for_members(READ)
def manifest(request: HttpRequest, viewer: Member) -> HttpResponse:
    address = viewer.club.get_absolute_url()
    described = {
        "name": viewer.club.name,
        "id": address,
        "start_url": address,
        "scope": "/",
        "display": "standalone",
        "background_color": "#17603f",
        "theme_color": "#0d3b2a",
        "icons": [
            {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
            for size in (192, 512)
        ],
    }
    return JsonResponse(described, content_type="application/manifest+json")
