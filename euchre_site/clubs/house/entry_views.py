"""Finding, starting and joining a club."""

from datetime import timedelta

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from rest_framework.request import Request

from euchre_site.accounts import repeats
from euchre_site.accounts.models import Player
from euchre_site.accounts.services import player_for, rename
from euchre_site.clubs import access
from euchre_site.clubs.house import founding, membership, pages
from euchre_site.clubs.house.forms import NewClubForm, OwnNameForm
from euchre_site.clubs.models import Club, Member
from euchre_site.web.api_errors import STATUS
from euchre_site.web.paging import Pages
from tables.infra.refusals import Refusal

_SAME_CLUB_WITHIN = timedelta(minutes=10)


@require_safe
@never_cache
def clubs(request: HttpRequest) -> HttpResponse:
    own = access.memberships_of(request.user.pk).order_by("club__name", "pk")
    waiting = Member.objects.filter(
        player=request.user.pk, status=Member.Status.WAITING, club__closed_at=None
    )
    listed = (
        Club.objects.filter(listed=True, closed_at=None)
        .annotate(size=Count("members", filter=Q(members__status=Member.Status.MEMBER)))
        .order_by("-size", "pk")
    )
    paging = Pages()
    context = {
        "own": [*own, *waiting.select_related("club")],
        "listed": paging.paginate_queryset(listed, Request(request)),
        "pages": paging,
    }
    return render(request, "clubs/house/clubs.html", context)


@require_http_methods(pages.FORM)
@never_cache
def new(request: HttpRequest) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form, status = NewClubForm(sent, player=request.user), 200 if sent is None else 400
    if form.is_valid():
        try:
            return redirect(_create_once(_named_player(request, form), form.club_fields()))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = STATUS[refusal.code]
    return render(request, "clubs/house/new.html", {"form": form}, status=status)


def _create_once(player: Player, fields: dict[str, str]) -> Club:
    """A second tap, or Back and another, finds the first one's club."""
    with repeats.note("new-club", f"{player.pk} {fields['name']}", _SAME_CLUB_WITHIN) as note:
        made = access.memberships_of(player.pk).filter(club=note.get("club", 0)).first()
        club = made.club if made else founding.create(player.pk, **fields)
        note["club"] = club.pk
    return club


def _named_player(request: HttpRequest, form: OwnNameForm) -> Player:
    player, name = player_for(request), form.cleaned_data.get("own_name")
    if name and name != player.name:
        rename(player, name)
    return player


@require_http_methods(pages.FORM)
@never_cache
def open_link(request: HttpRequest, key: str) -> HttpResponse:
    found = Club.objects.filter(link_key=key, closed_at=None).first() if key.isalnum() else None
    if found is None:
        raise Refusal("not_found", "This club link no longer works. Ask for the new one.")
    return _join(request, found)


@require_http_methods(pages.FORM)
@never_cache
def join(request: HttpRequest, club: int) -> HttpResponse:
    """A listed club is joined without its link, which thus stays private if it is unlisted."""
    if found := pages.joinable(request, club):
        return _join(request, found)
    if access.memberships_of(request.user.pk).filter(club=club).exists():
        return redirect("club", club)
    return pages.shut_out(request)


def _join(request: HttpRequest, club: Club) -> HttpResponse:
    known = club.members.filter(player=request.user.pk).first()
    if known and known.status == Member.Status.MEMBER:
        return redirect(club)
    sent = request.POST if request.method == "POST" else None
    form, status = OwnNameForm(sent, player=request.user), 200 if sent is None else 400
    if form.is_valid():
        try:
            membership.join(club, _named_player(request, form).pk)
            return redirect(club)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = STATUS[refusal.code]
    context = {"club": club, "form": form, "standing": known and known.status}
    return render(request, "clubs/house/join.html", context, status=status)
