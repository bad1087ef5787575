"""A player's attempts at the daily deals."""

from typing import Any

from euchre_site.accounts.models import Player
from euchre_site.accounts.personal_data import PlayerKey, register
from euchre_site.daily.models import Attempt


def _export(player: Player) -> dict[str, Any]:
    return {"daily": list(player.attempts.values("day", "points", "on_time"))}


def _merge(guest: Player, account: Player) -> None:
    """On a day that both played, the account's own attempt stands."""
    guest.attempts.exclude(day__attempts__player=account).update(player=account)


register(
    PlayerKey(Attempt, "player", on_merge="custom", on_erase="keep"),
    export=_export,
    merge=_merge,
)
