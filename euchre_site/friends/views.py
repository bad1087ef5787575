from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

import tables
from euchre_site.accounts import names
from euchre_site.accounts.services import player_for
from euchre_site.friends import friendships, invitations, links, pairs, same_four, selectors
from tables.infra.links import absolute_url
from tables.infra.refusals import Refusal, no_such_table

_PARTS = ("waiting", "here", "lists")


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    context = {}
    if me := request.user.pk:
        context = {
            "link": absolute_url(request, reverse("friend-link", args=[links.key_of(me)])),
            "appear_offline": selectors.appears_offline(me),
        }
    return render(request, "friends/page.html", context)


@require_safe
@never_cache
def part(request: HttpRequest, name: str) -> HttpResponse:
    """A part of Home or of the Friends page, which the page fetches again when there is news."""
    if name not in _PARTS:
        raise Http404
    return render(request, f"friends/parts/{name}.html")


@require_POST
def ask(request: HttpRequest, player: int) -> HttpResponse:
    pairs.active_player(player)
    return _ask(request, player, by_link=False)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_link(request: HttpRequest, key: str) -> HttpResponse:
    owner = links.owner(key)
    if request.method == "POST":
        return _ask(request, owner.pk, by_link=True)
    me = request.user.pk
    if me and owner.pk in pairs.kept_from(me):
        raise links.dead_link()
    status = selectors.standing_with(me, owner.pk) if me else None
    context = {"owner": owner, "own": owner.pk == me, "status": status}
    return render(request, "friends/link.html", context)


def _ask(request: HttpRequest, player_id: int, *, by_link: bool) -> HttpResponse:
    try:
        status = friendships.ask(player_for(request).pk, player_id, by_link=by_link)
    except Refusal as refusal:
        messages.error(request, refusal.message)
    else:
        name = names.shown(pairs.active_player(player_id).name)
        done = f"You and {name} are friends." if status == "friend" else f"You have asked {name}."
        messages.success(request, done)
    return _back(request)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def end(request: HttpRequest, player: int) -> HttpResponse:
    """A GET asks whether to end a friendship."""
    me = request.user.pk
    if me and request.method == "POST":
        friendships.end(me, player)
    elif me and selectors.standing_with(me, player) == "friend":
        return render(request, "friends/end.html", {"friend": pairs.active_player(player)})
    return _back(request)


@require_POST
def own_link(request: HttpRequest) -> HttpResponse:
    """Gives a stranger a link, and a player who asks for it a new one."""
    player = player_for(request)
    if "replace" in request.POST:
        links.replace(player.pk)
        messages.success(request, "You have a new friend link. The old one no longer works.")
    return _back(request)


@require_POST
def appear(request: HttpRequest) -> HttpResponse:
    if request.user.pk:
        hidden = "offline" in request.POST
        friendships.set_appear_offline(request.user.pk, hidden)
        said = "You appear offline." if hidden else "Your friends can see when you are here."
        messages.success(request, said)
    return _back(request)


@require_POST
def invite(request: HttpRequest, player: int) -> HttpResponse:
    if not request.user.pk:
        return _back(request)
    try:
        return redirect("table", invitations.invite_to_own_table(request.user.pk, player))
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return _back(request)


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    found = tables.read_code(code)
    if found is None:
        raise no_such_table()
    if request.user.pk:
        invitations.join(request.user.pk, found)
    return redirect("table", found)


@require_POST
def decline(request: HttpRequest, code: str) -> HttpResponse:
    if request.user.pk:
        invitations.decline(request.user.pk, code)
    return _back(request)


@require_POST
def same_four_again(request: HttpRequest, match: UUID) -> HttpResponse:
    return redirect("table", same_four.gather(request.user.pk or 0, match))


def _back(request: HttpRequest) -> HttpResponse:
    address = request.POST.get("next", "")
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return redirect(address if is_ours and address.isprintable() else "friends")
