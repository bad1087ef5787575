"""The page that makes a link for another device, and the page that any sign-in link opens."""

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from euchre_site.accounts import device_links, names, services, sign_in_links
from euchre_site.accounts.forms import PasswordForm
from euchre_site.accounts.models import Player
from tables import Ending
from tables.models import Tenure


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
@never_cache
def move(request: HttpRequest) -> HttpResponse:
    player = request.user
    if not isinstance(player, Player):
        return redirect("sign-in-link")
    if player.has_account and not player.has_usable_password():
        return redirect("account_set_password")
    if request.method != "POST":
        form = PasswordForm(player) if player.has_account else None
        return render(request, "account/move.html", {"form": form})
    if player.has_account:
        services.count_password_try(player)
        form = PasswordForm(player, request.POST)
        if not form.is_valid():
            return render(request, "account/move.html", {"form": form}, status=400)
    address = device_links.make(request, player)
    context = {
        "address": address,
        "qr": segno.make(address).svg_inline(light="#fff", omitsize=True),
        "seconds": device_links.LIFETIME.seconds,
    }
    return render(request, "account/move_link.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("link")
@never_cache
def open_link(request: HttpRequest) -> HttpResponse:
    """A post of the link alone only asks. Signing in takes a `choice` as well."""
    if request.method != "POST":
        return render(request, "account/link_open.html")
    secret = sign_in_links.secret_in(request.POST.get("link", ""))
    link = sign_in_links.find(request, secret)
    if link is None:
        page = sign_in_links.page_of_ended(request, secret)
        return redirect(page) if page else _does_not_work(request)
    current = request.user if isinstance(request.user, Player) else None
    standing = link.standing
    if current == link.player:
        if standing:
            return redirect(standing.page(link.player))
        return render(request, "account/link_same_player.html")
    choice = request.POST.get("choice")
    if choice not in _choices(link, current):
        return _ask(request, link, secret, current)
    if choice == "take_over" and standing and current:
        if not standing.take_over(request, current):
            return _does_not_work(request)
        return redirect(standing.page(current))
    if not sign_in_links.sign_in(request, link, merge=choice == "merge"):
        return _does_not_work(request)
    messages.success(request, f"You are {names.shown(link.player.name)} on this device.")
    return redirect(standing.page(link.player) if standing else "home")


def _choices(link: sign_in_links.Link, current: Player | None) -> list[str]:
    """The answers that count, given who is on this device."""
    if current is None:
        # A second tap finds the device's player gone already.
        return ["continue", "replace", "merge"]
    choices = ["replace"]
    if link.takes_guests and not current.has_account:
        choices.append("merge")
    if link.standing and link.standing.may_take_over(current):
        choices.append("take_over")
    return choices


def _ask(
    request: HttpRequest, link: sign_in_links.Link, secret: str, current: Player | None
) -> HttpResponse:
    context = {
        "secret": secret,
        "player": link.player,
        "current": current,
        "choices": _choices(link, current),
    }
    if current:
        played = Tenure.objects.filter(player=current, match__ending=Ending.FINISHED)
        context["matches"] = played.values("match").distinct().count()
    if link.standing:
        return render(request, link.standing.template, context | link.standing.context(current))
    return render(request, "account/link_confirm.html", context)


def _does_not_work(request: HttpRequest) -> HttpResponse:
    return render(request, "account/link_open.html", {"failed": True}, status=400)
