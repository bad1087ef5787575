from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from euchre_site.moderation import shunning


@require_safe
@never_cache
def blocked(request: HttpRequest) -> HttpResponse:
    me = request.user.pk
    context = {"blocked": shunning.blocked_by(me), "muted": shunning.muted_by(me)} if me else {}
    return render(request, "moderation/blocked.html", context)


@require_POST
def unblock(request: HttpRequest, player: int) -> HttpResponse:
    if request.user.pk:
        shunning.unblock(request.user.pk, player)
        messages.success(request, "The block is undone.")
    return redirect("blocked")


@require_POST
def unmute(request: HttpRequest, player: int) -> HttpResponse:
    if request.user.pk:
        shunning.unmute(request.user.pk, player)
        messages.success(request, "The mute is undone.")
    return redirect("blocked")
