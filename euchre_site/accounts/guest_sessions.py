"""Keeps track of a guest who is on several devices.

Signing up gives the guest a password, for which Django ends their other sessions. It says nothing
of which they were, so their sockets would stay open as the new account's.
"""

from django.http import HttpRequest

from euchre_site.accounts import access, tokens
from euchre_site.accounts.models import GuestSession, Player


def note(request: HttpRequest, player: Player) -> None:
    if not player.has_account:
        GuestSession.objects.get_or_create(player=player, credential=tokens.of_session(request))


def end_others(request: HttpRequest, guest: Player) -> bool:
    """True if there were any."""
    noted = GuestSession.objects.filter(player=guest)
    others = set(noted.values_list("credential", flat=True)) - {tokens.of_session(request)}
    noted.delete()
    for credential in others:
        access.end(guest.pk, credential)
    return bool(others)
