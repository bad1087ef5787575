"""Adds appearances to their players' tallies."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q, QuerySet

from euchre_site.history import signals
from euchre_site.history.models import FIGURES, Appearance, Over, Tally


class _Key(NamedTuple):
    player_id: int
    over: str
    other_id: int | None
    level: str


def add(appearances: Sequence[Appearance]) -> None:
    finished = [each for each in appearances if each.finished]
    tallies = _tallies({key for each in finished for key in _keys(each)})
    for appearance in finished:
        for key in _keys(appearance):
            tally = tallies[key]
            tally.played += 1
            tally.won += appearance.credited
            for name in FIGURES:
                setattr(tally, name, getattr(tally, name) + getattr(appearance, name))
    Tally.objects.bulk_create(
        tallies.values(),
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["played", "won", *FIGURES],
    )


def appearances_of(player_id: int) -> QuerySet[Appearance]:
    return Appearance.objects.filter(player=player_id).order_by("ended_at", "pk")


def recount(player_id: int, appearances: Sequence[Appearance]) -> None:
    """Replace a player's totals with those of these appearances, which are all of theirs."""
    Tally.objects.filter(player=player_id).delete()
    add(appearances)
    signals.recounting_player.send(None, player_id=player_id, appearances=appearances)


def _keys(appearance: Appearance) -> set[_Key]:
    player_id = appearance.player_id
    return {
        _Key(player_id, Over.EVERYTHING, None, ""),
        _Key(player_id, Over.PARTNER, appearance.partner_id, appearance.partner_level),
        _Key(player_id, Over.OPPONENT, appearance.left_id, appearance.left_level),
        _Key(player_id, Over.OPPONENT, appearance.right_id, appearance.right_level),
    }


def _tallies(keys: set[_Key]) -> dict[_Key, Tally]:
    """The stored tally for each key, or a new one."""
    others = Q(other__in={key.other_id for key in keys}) | Q(other=None)
    rows = Tally.objects.filter(others, player__in={key.player_id for key in keys})
    stored = {_Key(row.player_id, row.over, row.other_id, row.level): row for row in rows}
    return {key: stored.get(key) or Tally(**key._asdict()) for key in keys}
