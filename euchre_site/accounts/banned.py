"""What a banned player is told. `moderation` does the banning."""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from euchre_site.accounts.models import Player


def players() -> QuerySet[Player]:
    """A deleted or merged player is inactive too, but was not banned."""
    return Player.objects.filter(is_active=False, gone=False)


def message(player_id: int) -> str:
    return (
        "You have been banned from this site. If you think that is a mistake, tell the person who "
        f"runs it that you are player number {player_id}."
    )


def page(request: HttpRequest, player: Player, *, can_download: bool = False) -> HttpResponse:
    context = {"player": player, "can_download": can_download}
    response = render(request, "moderation/banned.html", context, status=403)
    add_never_cache_headers(response)
    return response
