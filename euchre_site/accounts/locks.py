"""Locks on players' rows, so that two requests about one player take turns."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from euchre_site.accounts.models import Player


def lock_players(*player_ids: int) -> None:
    """Held until the transaction ends. Taken in order of id, to avoid a deadlock."""
    players = Player.objects.select_for_update(no_key=True).filter(pk__in=player_ids)
    list(players.order_by("pk").values_list("pk"))


@contextmanager
def players_locked(*player_ids: int) -> Iterator[None]:
    """A transaction that begins by taking these locks."""
    with transaction.atomic():
        lock_players(*player_ids)
        yield
