"""A season's table, from its nights' standings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from euchre_site.clubs.standings.nights import Row
from euchre_site.clubs.standings.ranking import ranks, shown

_PLACES = 5


@dataclass(frozen=True)
class SeasonRow:
    # None for someone with too few nights for an average.
    rank: int | None
    player: int
    points: float
    nights: int
    rounds_won: int
    loners: int
    # What each night gave, by its index, and those that are not among the player's best.
    by_night: Mapping[int, float]
    dropped: frozenset[int]


def season(
    nights: Sequence[Sequence[Row]], method: str, count: int | None = None
) -> list[SeasonRow]:
    """`count` is the least number of nights for `average`, and how many count for `best`.

    With `places`, those who share a rank each get that rank's points. A night is a player's only
    if they played a round of it. Ties are settled as in a night.
    """
    if method not in ("total", "average", "best", "places"):
        raise ValueError(f"There is no method called {method!r}.")
    own: dict[int, dict[int, Row]] = defaultdict(dict)
    for index, standings in enumerate(nights):
        for each in standings:
            if each.rounds_played:
                own[each.player][index] = each
    rows = {player: _row(player, theirs, method, count) for player, theirs in own.items()}
    least = (count or 1) if method == "average" else 1
    merits = {p: (r.nights >= least, r.points, r.rounds_won, r.loners) for p, r in rows.items()}
    return [
        replace(rows[player], rank=rank if rows[player].nights >= least else None)
        for player, rank in ranks(merits).items()
    ]


def _row(player: int, nights: Mapping[int, Row], method: str, count: int | None) -> SeasonRow:
    by_night = {
        index: max(0, _PLACES + 1 - row.rank) if method == "places" else row.points
        for index, row in nights.items()
    }
    counted = sorted(by_night, key=by_night.__getitem__, reverse=True)
    if method == "best":
        counted = counted[:count]
    total = Fraction(sum(round(by_night[index] * 100) for index in counted), 100)
    return SeasonRow(
        rank=None,
        player=player,
        points=shown(total / len(nights) if method == "average" else total),
        nights=len(nights),
        rounds_won=sum(row.rounds_won for row in nights.values()),
        loners=sum(row.loners for row in nights.values()),
        by_night=by_night,
        dropped=frozenset(by_night).difference(counted),
    )
