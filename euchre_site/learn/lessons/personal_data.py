"""A player's progress through the lessons."""

from typing import Any

from euchre_site.accounts.models import Player
from euchre_site.accounts.personal_data import PlayerKey, register
from euchre_site.learn.models.lessons import LessonProgress


def _export(player: Player) -> dict[str, Any]:
    rows = player.lessons.order_by("changed_at")
    return {"lessons": list(rows.values("lesson", "scene", "finished", "changed_at"))}


def _merge(guest: Player, account: Player) -> None:
    """A lesson that either finished is finished, and the later visit says where to go on from."""
    for row in guest.lessons.all():
        own = account.lessons.filter(lesson=row.lesson)
        if other := own.first():
            later = max(row, other, key=lambda each: each.changed_at)
            finished = row.finished or other.finished
            own.update(finished=finished, scene=later.scene, changed_at=later.changed_at)
        else:
            guest.lessons.filter(pk=row.pk).update(player=account)


register(
    PlayerKey(LessonProgress, "player", on_merge="custom", on_erase="delete", keeps_guest=True),
    export=_export,
    merge=_merge,
)
