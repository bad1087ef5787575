"""The night's winner and its side prizes. A tie shares a prize, and nobody wins one with 0."""

from collections.abc import Callable
from dataclasses import dataclass

from euchre_site.clubs.evening.snapshot import Standing
from euchre_site.clubs.models import Member
from euchre_site.clubs.standings import Row


@dataclass(frozen=True)
class Prize:
    members: list[Member]
    figure: float


def of(standings: list[Standing]) -> dict[str, Prize | None]:
    first = [(member, row) for member, row in standings if row.rank == 1]
    return {
        "winner": _highest(first, lambda row: row.points),
        "loners": _highest(standings, lambda row: row.loners),
        "best_round": _highest(standings, lambda row: row.best_round),
    }


def _highest(standings: list[Standing], measure: Callable[[Row], float | None]) -> Prize | None:
    best = max((measure(row) or 0 for _, row in standings), default=0)
    members = [member for member, row in standings if measure(row) == best]
    return Prize(members, best) if best else None
