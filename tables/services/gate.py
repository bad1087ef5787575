"""Asks the site who may see a table that belongs to something. It is named in TABLES_GATE."""

import msgspec
from django.conf import settings
from django.utils.module_loading import import_string

from tables.domain.policy import Origin
from tables.infra.refusals import Refusal
from tables.models import Table
from tables.store import cache

KEPT_OUT = "This table is private to the group that it belongs to."


def lets_in(origin: Origin, player_id: int | None) -> bool:
    return not origin.kind or bool(import_string(settings.TABLES_GATE)(origin, player_id))


def may_see(code: str, player_id: int | None) -> bool:
    """Whether nothing keeps this player, or a stranger for None, from the table with this code."""
    # An origin never changes, so any cached state will do.
    if known := cache.get(code):
        return lets_in(known.origin, player_id)
    stored = Table.objects.filter(code=code).values_list("origin", flat=True).first()
    return lets_in(msgspec.convert(stored or {}, Origin), player_id)


def check(code: str, player_id: int | None) -> None:
    if not may_see(code, player_id):
        raise Refusal("forbidden", KEPT_OUT)
