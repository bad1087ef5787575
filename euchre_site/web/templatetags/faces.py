"""Draws a player's portrait, as board/face.js does at the table."""

from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

_BOTS = ("hazel", "otis", "mabel", "walt")
_TINTS = 4
_DESCRIPTIONS = (
    "Woman with white curls and pearls",
    "Bald man with a white mustache",
    "Woman with silver curls and hoop earrings",
    "Man in a green ball cap",
    "Woman with a silver bob",
    "Man with a silver beard",
    "Woman with a gray bun",
    "Man with white hair and a red bow tie",
    "Woman with red curls and cat-eye glasses",
    "Man with a gray mustache",
    "Woman in a sun hat",
    "Bearded man in a flat cap",
    "Woman with black hair and round glasses",
    "Bald man with a gold bow tie",
    "Woman with short white hair and red glasses",
    "Man in a blue turban",
    "Woman with gray braids",
    "Young man in a knit cap",
    "Young woman with long blond hair",
    "Young woman in a headscarf",
    "Golden retriever",
    "Orange cat",
    "Beagle",
    "Cardinal",
)


@register.simple_tag
def face(player: Any) -> SafeString:
    """Takes a Player, or a dictionary with its id, name and face. A bot has no id.

    The portrait is round and fills its box. It is decoration, so put a name by it.
    """
    if not player:
        return _span("plain")
    if not isinstance(player, dict):
        return _span(player.face or "plain", player.pk)
    if player.get("id") is None:
        name = player.get("name", "").lower()
        return _span(next(filter(name.startswith, _BOTS), _BOTS[1]))
    return _span(player.get("face") or "plain", player["id"])


@register.filter
def face_name(number: int) -> str:
    """What a portrait shows, for a screen reader."""
    return _DESCRIPTIONS[number - 1]


def _span(portrait: int | str, player_id: int = 0) -> SafeString:
    return format_html(
        '<span class="face" data-portrait="{}" data-tint="{}" aria-hidden="true"></span>',
        portrait,
        player_id % _TINTS,
    )
