"""Draws a player's portrait, as board/face.js does at the table."""

from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

_BOTS = ("hazel", "otis", "mabel", "walt")
_TINTS = 4


@register.simple_tag
def face(player: Any) -> SafeString:
    """Takes a Player, or a dictionary with its id, name and face. A bot has no id.

    The portrait is round and fills its box. It is decoration, so put a name by it.
    """
    if not player:
        return _span("plain")
    if not isinstance(player, dict):
        return _span(getattr(player, "face", None) or "plain", player.pk)
    if player.get("id") is None:
        name = player.get("name", "").lower()
        return _span(next(filter(name.startswith, _BOTS), _BOTS[1]))
    return _span(player.get("face") or "plain", player["id"])


def _span(portrait: int | str, player_id: int = 0) -> SafeString:
    return format_html(
        '<span class="face" data-portrait="{}" data-tint="{}" aria-hidden="true"></span>',
        portrait,
        player_id % _TINTS,
    )
