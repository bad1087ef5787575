"""Exports, merges and erases a player's data. Each app registers its own part in `ready()`.

Every foreign key to the player must be registered as a `PlayerKey`, and a test fails if one is not.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from django.db import transaction
from django.db.models import Exists, Model, OuterRef, QuerySet

import tables
from euchre_site.accounts import access
from euchre_site.accounts.models import Player
from tables import FORMER_PLAYER


@dataclass(frozen=True)
class PlayerKey:
    """A foreign key to the player, and what happens to the rows that it is in."""

    model: type[Model]
    field: str
    _: KW_ONLY
    # When a guest logs in to an account. "custom" means that a merge function sees to the rows.
    on_merge: Literal["move", "leave", "custom"]
    # When a player is deleted, or a guest has been merged. Kept rows point to a nameless player.
    on_erase: Literal["delete", "keep"]
    # Whether such a row saves an idle guest from being cleaned up.
    keeps_guest: bool = False

    def rows(self, player: Player | OuterRef) -> QuerySet[Any]:
        return self.model._base_manager.filter(**{self.field: player})


Export = Callable[[Player], dict[str, Any]]
Merge = Callable[[Player, Player], None]
Erase = Callable[[Player], None]

keys: list[PlayerKey] = []
_exports: list[Export] = []
_merges: list[Merge] = []
_erasures: list[Erase] = []


def register(
    *own_keys: PlayerKey,
    export: Export | None = None,
    merge: Merge | None = None,
    erase: Erase | None = None,
) -> None:
    """Add one app's data.

    `export` gives the app's sections of the download. `merge(guest, account)` and `erase(player)`
    do whatever the keys can't express, and run before the keys' rows are moved or deleted.
    """
    keys.extend(own_keys)
    if export:
        _exports.append(export)
    if merge:
        _merges.append(merge)
    if erase:
        _erasures.append(erase)


def export(player: Player) -> dict[str, Any]:
    """A section that can grow large is an iterator, which reads its rows as they are sent."""
    return {
        name: section for export_app in _exports for name, section in export_app(player).items()
    }


def merge(guest: Player, account: Player) -> None:
    """A guest has logged in to an account, and brings their seats and matches along."""
    for merge_app in _merges:
        merge_app(guest, account)
    for key in keys:
        if key.on_merge == "move":
            key.rows(guest).update(**{key.field: account})
    erase(guest)


def erase(player: Player) -> None:
    """Other people's matches stay whole, with a nameless player in this one's seat."""
    with transaction.atomic():
        player.name, player.username, player.email = FORMER_PLAYER, None, ""
        player.face = None
        player.gone, player.is_active = True, False
        player.is_staff = player.is_superuser = False
        player.set_unusable_password()
        player.save()
        for erase_app in _erasures:
            erase_app(player)
        for key in keys:
            if key.on_erase == "delete":
                key.rows(player).delete()
    access.end(player.pk)
    tables.leave_everywhere(player.pk)


def with_nothing_to_keep(guests: QuerySet[Player]) -> QuerySet[Player]:
    """Those of these guests whom no app has a reason to keep."""
    return guests.filter(*(~Exists(key.rows(OuterRef("pk"))) for key in keys if key.keeps_guest))
