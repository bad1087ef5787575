from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from euchre_site.moderation import blocks


@require_safe
@never_cache
def blocked(request: HttpRequest) -> HttpResponse:
    me = request.user.pk
    context = {"blocked": blocks.blocked_by(me), "muted": blocks.muted_by(me)} if me else {}
    return render(request, "moderation/blocked.html", context)


@require_POST
def unblock(request: HttpRequest, player: int) -> HttpResponse:
    if request.user.pk:
        blocks.unblock(request.user.pk, player)
        messages.success(request, "The block is undone.")
    return redirect("blocked")


@require_POST
def unmute(request: HttpRequest, player: int) -> HttpResponse:
    if request.user.pk:
        blocks.unmute(request.user.pk, player)
        messages.success(request, "The mute is undone.")
    return redirect("blocked")
