"""A player's matches, statistics and uploads."""

from typing import Any

from euchre_site.accounts.models import Player
from euchre_site.accounts.personal_data import PlayerKey, register
from euchre_site.history import damage, ledger
from euchre_site.history.models import Appearance, Tally, Upload
from euchre_site.web.downloads import in_batches
from tables import Ending
from tables.models import Match


def _export(player: Player) -> dict[str, Any]:
    ledger.catch_up()
    matches = Match.objects.filter(appearances__player=player, ending=Ending.FINISHED)
    uploads = player.uploads.order_by("uploaded_at")
    return {
        "results": in_batches(player.appearances.order_by("ended_at").values()),
        "matches": map(damage.exported, in_batches(matches.order_by("ended_at"))),
        "uploads": in_batches(uploads.values_list("record", flat=True), size=1),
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
