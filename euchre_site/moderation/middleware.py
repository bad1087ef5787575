"""Tells a banned player of the ban. Otherwise they would be made a new guest, like a stranger."""

from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from euchre_site.accounts.models import Player
from euchre_site.moderation.bans import BANNED


class BannedPlayerMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        player_id = request.session.get(SESSION_KEY)
        if player_id is None or request.user.is_authenticated:
            return None
        if not Player.objects.filter(pk=player_id, is_active=False, gone=False).exists():
            return None
        response: HttpResponse
        if request.path.startswith("/api/"):
            response = JsonResponse({"code": "forbidden", "message": BANNED}, status=403)
        else:
            response = render(request, "moderation/banned.html", {"number": player_id}, status=403)
        add_never_cache_headers(response)
        return response
