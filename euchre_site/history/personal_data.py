"""A player's matches, statistics and uploads."""

from typing import Any

import tables
from euchre_site.accounts.models import Player
from euchre_site.accounts.personal_data import PlayerKey, register
from euchre_site.history import ledger
from euchre_site.history.models import Appearance, Tally, Upload
from tables import Ending
from tables.models import Match


def _export(player: Player) -> dict[str, Any]:
    ledger.catch_up()
    matches = Match.objects.filter(appearances__player=player, ending=Ending.FINISHED)
    return {
        "results": list(player.appearances.order_by("ended_at").values()),
        "matches": [tables.record_of(match).to_json() for match in matches.order_by("ended_at")],
        "uploads": list(player.uploads.values_list("record", flat=True)),
    }


def _merge(guest: Player, account: Player) -> None:
    ledger.move_matches(guest.pk, account.pk)


register(
    # A match is also the history of the other three players, so it stays.
    *(
        PlayerKey(Appearance, field, on_merge="custom", on_erase="keep")
        for field in ("player", "partner", "left", "right")
    ),
    PlayerKey(Tally, "player", on_merge="custom", on_erase="delete"),
    PlayerKey(Tally, "other", on_merge="custom", on_erase="keep"),
    PlayerKey(Upload, "player", on_merge="move", on_erase="delete", keeps_guest=True),
    export=_export,
    merge=_merge,
)
