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
        muted = blocks.muted_by(request.user.pk).filter(pk=player).exists()
        rest = " They are still muted, so you won’t see their chat." if muted else ""
        messages.success(request, f"The block is undone.{rest}")
    return redirect("blocked")


@require_POST
def unmute(request: HttpRequest, player: int) -> HttpResponse:
    if request.user.pk:
        blocks.unmute(request.user.pk, player)
        blocked = blocks.blocked_by(request.user.pk).filter(pk=player).exists()
        rest = " They are still blocked, so you won’t see their chat." if blocked else ""
        messages.success(request, f"The mute is undone.{rest}")
    return redirect("blocked")
