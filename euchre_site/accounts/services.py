"""Making and changing players."""

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest
from limits import RateLimitItemPerHour

import tables
from euchre_site.accounts import names
from euchre_site.accounts.models import Player
from tables.infra import limits

# Enough for a club night on one router.
GUESTS_AN_ADDRESS = RateLimitItemPerHour(120)
_PASSWORD_TRIES = RateLimitItemPerHour(10)


def create_guest(name: str | None = None) -> Player:
    guest = Player() if name is None else Player(name=names.checked(name))
    guest.set_unusable_password()
    guest.save()
    return guest


def create_guest_within_limit(request: HttpRequest, name: str | None = None) -> Player:
    message = (
        f"{GUESTS_AN_ADDRESS.amount} new guests have come from your network within an hour, "
        "which is the limit. Try again later."
    )
    limits.spend(GUESTS_AN_ADDRESS, "guests", request.META.get("REMOTE_ADDR"), message=message)
    return create_guest(name)


def player_for(request: HttpRequest) -> Player:
    """The player who sent this request. A stranger is made a guest, and logged in."""
    if isinstance(request.user, Player):
        return request.user
    guest = create_guest_within_limit(request)
    login(request, guest, settings.AUTHENTICATION_BACKENDS[0])
    return guest


def rename(player: Player, name: str) -> None:
    player.name = names.checked(name)
    player.save(update_fields=["name"])
    tables.show_profile(player.pk, player.profile)


def pick_face(player: Player, face: int | None) -> None:
    player.face = face
    player.save(update_fields=["face"])
    tables.show_profile(player.pk, player.profile)


def count_password_try(player: Player) -> None:
    """Limits guesses by someone who has found a browser logged in."""
    limits.spend(_PASSWORD_TRIES, "password", player.pk, message="Too many tries. Wait an hour.")


def end_access(player: Player) -> None:
    """After a new password, for which Django itself ends the other sessions."""
    player.tokens.all().delete()
    tables.revoke_sockets(player.pk)
