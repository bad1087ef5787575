"""A player's friend link. It is signed rather than stored, so showing it writes nothing."""

import re

from django.utils.crypto import constant_time_compare, salted_hmac

from euchre_site.accounts.locks import players_locked
from euchre_site.accounts.models import Player
from euchre_site.friends.models import Preferences
from tables.infra.refusals import Refusal


def key_of(player_id: int) -> str:
    """For example "41-5f0c…". Some messaging apps cut a link at any other punctuation."""
    preferences = Preferences.objects.filter(player=player_id).first() or Preferences()
    signed = f"{player_id} {preferences.links_replaced}"
    digest = salted_hmac("friend link", signed, algorithm="sha256").hexdigest()
    return f"{player_id}-{digest[:24]}"


def owner(key: str) -> Player:
    if found := re.fullmatch(r"([0-9]{1,18})-[0-9a-f]{24}", key):
        player = Player.objects.filter(pk=found[1], is_active=True).first()
        if player and constant_time_compare(key, key_of(player.pk)):
            return player
    raise dead_link()


def dead_link() -> Refusal:
    return Refusal("not_found", "This friend link doesn't work. Ask your friend for a new one.")


def replace(player_id: int) -> None:
    with players_locked(player_id):
        preferences, _ = Preferences.objects.get_or_create(player_id=player_id)
        preferences.links_replaced += 1
        preferences.save()
