"""The link that moves a player to another device. It lasts five minutes and works once."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from limits import RateLimitItemPerHour

from euchre_site.accounts import guest_sessions, sign_in_links, sign_ins, signals
from euchre_site.accounts.models import DeviceLink, Player
from tables.infra import limits

LIFETIME = timedelta(minutes=5)
LINKS_A_PLAYER = RateLimitItemPerHour(10)


def make(request: HttpRequest, player: Player) -> str:
    """The address of a link that replaces the player's last one."""
    message = f"You can make {LINKS_A_PLAYER.amount} links an hour. Try again later."
    limits.spend(LINKS_A_PLAYER, "device-links", player.pk, message=message)
    address, digest = sign_in_links.new(request)
    fields = {
        "digest": digest,
        "auth_hash": player.get_session_auth_hash(),
        "expires_at": timezone.now() + LIFETIME,
        "used_by": "",
    }
    with transaction.atomic():
        fields["came_of_link"] = sign_ins.came_of_link(request, player)
        DeviceLink.objects.update_or_create(player=player, defaults=fields)
    guest_sessions.note(request, player)
    return address


def _find(digest: str, browser: str) -> sign_in_links.Link | None:
    # The browser that used it may ask again until it hears the answer: after a double tap, or
    # when the signal was lost.
    usable = DeviceLink.objects.filter(
        digest=digest, expires_at__gt=timezone.now(), used_by__in=["", browser]
    )
    row = usable.filter(player__is_active=True).select_related("player").first()
    if row is None or row.auth_hash != row.player.get_session_auth_hash():
        return None
    return sign_in_links.Link(
        row.player,
        # One conditional write, so of two browsers that press at once only one changes the row.
        use=lambda by: usable.update(used_by=by) == 1,
        is_traced=row.came_of_link,
        # An organizer may hold this player's personal link, and must not gain a guest's matches.
        takes_guests=not row.came_of_link,
    )


sign_in_links.register(_find)


@receiver(signals.access_ended)
def _end_link(player_id: int, **_: Any) -> None:
    DeviceLink.objects.filter(player=player_id).delete()
