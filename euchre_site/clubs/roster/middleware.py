"""Ends a personal link when its player joins a second club, makes one, or leaves.

The browser or token that did so stays signed in, and only the request knows which that is.
"""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from euchre_site.accounts.models import Player
from euchre_site.clubs import access
from euchre_site.clubs.roster import links

_TOLD = (
    "You are in a second club now, so the link that your first club sent you has ended, and your "
    "other devices are signed out. Make a link of your own on either club’s page."
)


class OutgrownLinkMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        route = request.resolver_match
        is_change = request.method not in ("GET", "HEAD", "OPTIONS") and response.status_code < 400
        if not (is_change and route and route.func.__module__.startswith("euchre_site.clubs.")):
            return response
        player = request.user
        if not isinstance(player, Player) or player.has_account:
            return response
        if (link := links.of(player.pk)) and links.is_outgrown(link):
            links.become_independent(player, request)
            stayed = access.memberships_of(player.pk).filter(club=link.issued_by_id).exists()
            if stayed and not request.path.startswith("/api/"):
                messages.info(request, _TOLD)
        return response
