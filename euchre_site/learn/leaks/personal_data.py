"""A player's mistakes, and how they have done at them as puzzles."""

from typing import Any

from django.db.models import F

from euchre_site.accounts.models import Player
from euchre_site.accounts.personal_data import PlayerKey, register
from euchre_site.learn.models import Mistake, ReviewedPart
from euchre_site.web.downloads import in_batches

_MISTAKE = ("seq", "hand", "kind", "cost", "situation", "move")
_PUZZLE = ("puzzle", "due_at", "tries", "last_try")


def _export(player: Player) -> dict[str, Any]:
    parts = ReviewedPart.objects.filter(player=player).order_by("ended_at")
    mistakes = Mistake.objects.filter(player=player).order_by("part__ended_at", "seq")
    return {
        "reviewed_matches": in_batches(parts.values("match", "ended_at", "hands")),
        "mistakes": in_batches(mistakes.values(*_MISTAKE, *_PUZZLE, match=F("part__match"))),
    }


def _merge(guest: Player, account: Player) -> None:
    """Where both sat in one match, their two parts become one."""
    own = ReviewedPart.objects.filter(player=account)
    guests = ReviewedPart.objects.filter(player=guest)
    for part in guests.filter(match__in=own.values("match")):
        kept = own.get(match=part.match_id)
        part.mistakes.exclude(seq__in=kept.mistakes.values("seq")).update(part=kept)
        own.filter(pk=kept.pk).update(hands=F("hands") + part.hands)
        part.delete()
    guests.update(player=account)


register(
    PlayerKey(ReviewedPart, "player", on_merge="custom", on_erase="delete"),
    PlayerKey(Mistake, "player", on_merge="move", on_erase="delete"),
    export=_export,
    merge=_merge,
)
