"""Tells a banned player of the ban. Otherwise they would be made a new guest, like a stranger."""

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from euchre_site.accounts import banned

# With the pages under them. Somebody else may share the device.
_STILL_OPEN = ("account_login", "account_reset_password", "sign-in-link")


class BannedPlayerMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        player_id = request.session.get(SESSION_KEY)
        if player_id is None or request.user.is_authenticated:
            return None
        player = banned.players().filter(pk=player_id).first()
        if player is None or request.path.startswith(tuple(map(reverse, _STILL_OPEN))):
            return None
        if request.path.startswith("/api/"):
            answer = {"code": "forbidden", "message": banned.message(player.pk)}
            response = JsonResponse(answer, status=403)
            add_never_cache_headers(response)
            return response
        # Django did not get as far as checking that no new password has ended this session.
        can_download = request.session.get(HASH_SESSION_KEY) == player.get_session_auth_hash()
        if can_download and request.path == reverse("download-data"):
            request.user = player
            return None
        return banned.page(request, player, can_download=can_download)
