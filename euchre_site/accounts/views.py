from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from euchre_site.accounts import names, personal_data, services, sign_ins, tokens
from euchre_site.accounts.models import FACES
from euchre_site.web.back_to_table import from_table
from tables.infra.refusals import Refusal
from tables.infra.text import one_line

_FACES = {str(face): face for face in range(1, FACES + 1)}


@require_POST
def rename(request: HttpRequest) -> HttpResponse:
    try:
        services.rename(services.player_for(request), request.POST.get("name", ""))
    except Refusal as refusal:
        messages.error(request, refusal.message)
    else:
        messages.success(request, "Your name is changed.")
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_ours else "home")


@require_safe
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    faces = [{"id": 0, "face": face} for face in _FACES.values()]
    return render(request, "account/settings.html", {"faces": faces})


@require_POST
def pick_face(request: HttpRequest) -> HttpResponse:
    if face := _FACES.get(request.POST.get("face", "")):
        services.pick_face(services.player_for(request), face)
        messages.success(request, "Your face is changed.")
    else:
        messages.error(request, "Choose one of the faces.")
    return redirect(reverse("account") + from_table(request)["table_query"])


@require_POST
@login_required
@never_cache
def make_token(request: HttpRequest) -> HttpResponse:
    label = one_line(request.POST.get("label") or "A program", "A token's name", names.MAX_LENGTH)
    player = services.player_for(request)
    with transaction.atomic():
        came_of_link = sign_ins.came_of_link(request, player)
        token = tokens.issue(player, label)
        if came_of_link:
            sign_ins.add_token(player, token)
    return render(request, "account/token.html", {"token": token})


@require_POST
@login_required
def revoke_token(request: HttpRequest, token: int) -> HttpResponse:
    tokens.revoke(services.player_for(request), token)
    messages.success(request, "That token no longer works.")
    return redirect("profile", request.user.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "account/delete.html")
    player = services.player_for(request)
    services.count_password_try(player)
    if player.has_account and not player.check_password(request.POST.get("password", "")):
        return render(request, "account/delete.html", {"wrong": True}, status=400)
    personal_data.erase(player)
    logout(request)
    messages.success(request, "Your account is deleted.")
    return redirect("home")
