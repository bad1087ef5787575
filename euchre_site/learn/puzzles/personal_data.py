"""A player's attempts at puzzles."""

from typing import Any

from django.db.models import F

from euchre_site.accounts.models import Player
from euchre_site.accounts.personal_data import PlayerKey, register
from euchre_site.learn.models import PuzzleAttempt
from euchre_site.learn.puzzles import attempts


def _export(player: Player) -> dict[str, Any]:
    tried = player.puzzle_attempts.order_by("pk")
    return {
        "puzzles": list(tried.values("puzzle", "at", "move", "solved", "streak", rating=F("mu")))
    }


register(
    PlayerKey(PuzzleAttempt, "player", on_merge="custom", on_erase="delete", keeps_guest=True),
    export=_export,
    merge=attempts.merge,
)
