"""What the club's pages have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from euchre_site.clubs import access
from euchre_site.clubs.models import Club, Member, Night
from euchre_site.clubs.schedule import listings

View = Callable[..., HttpResponse]
READ = ["GET", "HEAD"]
FORM = [*READ, "POST"]


def for_members(methods: list[str], *, organizers_only: bool = False) -> Callable[[View], View]:
    """The view is given the viewer's `Member` in place of the club's id."""

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, club: int, **parts: Any) -> HttpResponse:
            viewer = access.memberships_of(request.user.pk).filter(club=club).first()
            if viewer is None:
                return _outside(request, club)
            if organizers_only:
                access.check_organizer(viewer)
            return view(request, viewer, **parts)

        return require_http_methods(methods)(never_cache(checked))

    return decorate


def _outside(request: HttpRequest, club_id: int) -> HttpResponse:
    """A private club answers a stranger just as a club that never was."""
    at_front_door = request.resolver_match and request.resolver_match.url_name == "club"
    if at_front_door and joinable(request, club_id):
        return redirect("club-join", club_id)
    return shut_out(request)


def shut_out(request: HttpRequest) -> HttpResponse:
    return render(request, "clubs/house/outside.html", status=404)


def joinable(request: HttpRequest, club_id: int) -> Club | None:
    """The club, if it is listed or the visitor is waiting to be let in."""
    club = Club.objects.filter(pk=club_id, closed_at=None).first()
    if club is None or club.listed:
        return club
    waits = club.members.filter(player=request.user.pk, status=Member.Status.WAITING)
    return club if waits.exists() else None


def nights_today(player_id: int) -> dict[int, Night]:
    """By club, the next night that is on today. It comes before the club's table."""
    nights = reversed(listings.tonight(player_id))
    return {night.club_id: night for night in nights if not night.is_over}


def show(
    request: HttpRequest, viewer: Member, name: str, status: int = 200, **context: Any
) -> HttpResponse:
    context = {"club": viewer.club, "viewer": viewer, **context}
    return render(request, f"clubs/house/{name}.html", context, status=status)
