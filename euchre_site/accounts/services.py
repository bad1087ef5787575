"""Making and changing players."""

from django.contrib.auth import login
from django.http import HttpRequest

from euchre_site.accounts import names
from euchre_site.accounts.models import Player
from tables.services import seating


def create_guest(name: str | None = None) -> Player:
    guest = Player() if name is None else Player(name=names.checked(name))
    guest.set_unusable_password()
    guest.save()
    return guest


def player_for(request: HttpRequest) -> Player:
    """Whoever is at this browser, who becomes a guest if they were nobody yet."""
    if isinstance(request.user, Player):
        return request.user
    guest = create_guest()
    login(request, guest, "django.contrib.auth.backends.ModelBackend")
    return guest


def rename(player: Player, name: str) -> None:
    player.name = names.checked(name)
    player.save(update_fields=["name"])
    seating.show_new_name(player.pk)
