"""A player's mutes, blocks and reports."""

from typing import Any

from euchre_site.accounts.models import Player
from euchre_site.accounts.personal_data import PlayerKey, register
from euchre_site.moderation import blocks
from euchre_site.moderation.models import Block, Report
from tables import FORMER_PLAYER


def _export(player: Player) -> dict[str, Any]:
    return {
        "muted": list(blocks.muted_by(player.pk).values("id", "name")),
        "blocked": list(blocks.blocked_by(player.pk).values("id", "name")),
        "reports": list(player.reports_made.values("made_at", "name", "reason")),
    }


def _merge(guest: Player, account: Player) -> None:
    blocks.copy_to_account(guest.pk, account.pk)


def _erase(player: Player) -> None:
    player.reports.update(name=FORMER_PLAYER)


register(
    PlayerKey(Block, "player", on_merge="custom", on_erase="delete"),
    PlayerKey(Block, "blocked", on_merge="custom", on_erase="keep"),
    PlayerKey(Report, "player", on_merge="move", on_erase="keep", keeps_guest=True),
    PlayerKey(Report, "reporter", on_merge="move", on_erase="keep"),
    PlayerKey(Report, "resolved_by", on_merge="leave", on_erase="keep"),
    export=_export,
    merge=_merge,
    erase=_erase,
)
