"""Making and changing players."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest
from django.middleware.csrf import get_token
from limits import RateLimitItemPerHour

import tables
from euchre_site.accounts import access, names, repeats
from euchre_site.accounts.models import Player
from tables.infra import limits

# Enough for a club night on one router.
GUESTS_AN_ADDRESS = RateLimitItemPerHour(120)
_PASSWORD_TRIES = RateLimitItemPerHour(10)
_RETRIES_WITHIN = timedelta(minutes=10)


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
    """The player who sent this request. A stranger who taps twice is made one guest."""
    if isinstance(request.user, Player):
        return request.user
    secret = csrf_secret(request)
    guest = log_in_guest(request)
    # Logging in replaces the CSRF cookie. The form stays on screen while the next page loads, and
    # a second tap would then be refused as a forgery.
    request.META["CSRF_COOKIE"] = secret
    return guest


def log_in_guest(request: HttpRequest) -> Player:
    """A second tab or tap, or a retry after an answer was lost, gets the first try's guest.

    Such requests share only their CSRF cookie, so the guest is noted under that.
    """
    with repeats.note("first-visit", csrf_secret(request), _RETRIES_WITHIN) as note:
        guests = Player.objects.filter(username=None, is_active=True, gone=False)
        guest = guests.filter(pk=note.get("guest", 0)).first()
        guest = guest or create_guest_within_limit(request)
        note["guest"] = guest.pk
    login(request, guest, settings.AUTHENTICATION_BACKENDS[0])
    return guest


def csrf_secret(request: HttpRequest) -> str:
    get_token(request)  # Makes sure that there is a cookie to go by.
    return str(request.META["CSRF_COOKIE"])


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
    access.end(player.pk)
