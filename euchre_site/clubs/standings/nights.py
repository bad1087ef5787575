"""A night's standings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from euchre_site.clubs.standings.ranking import ranks, shown


@dataclass(frozen=True)
class Part:
    """One player's part in one round. With no points and no rest, it is missed or not yet over."""

    player: int
    round: int
    rested: bool
    points: int | None
    won: bool
    loners: int


@dataclass(frozen=True)
class Row:
    rank: int
    player: int
    # To two decimals, which is also how closely they are compared. An int when whole.
    points: float
    rounds_won: int
    loners: int
    # The most points in a round that they played, or 0.
    best_round: int
    # Points by the round's number. A rest has the average, and a missed round is left out.
    by_round: Mapping[int, float]
    rested: frozenset[int] = frozenset()

    @property
    def rounds_played(self) -> int:
        return len(self.by_round) - len(self.rested)


def night(parts: Iterable[Part]) -> list[Row]:
    """Best first: by points, then rounds won, then loners, and then shared."""
    own = defaultdict(list)
    for part in parts:
        own[part.player].append(part)
    rows = {player: _row(player, theirs) for player, theirs in own.items()}
    merits = {player: (row.points, row.rounds_won, row.loners) for player, row in rows.items()}
    return [replace(rows[player], rank=rank) for player, rank in ranks(merits).items()]


def _row(player: int, parts: list[Part]) -> Row:
    rested = frozenset(part.round for part in parts if part.rested)
    played = [part for part in parts if part.points is not None and not part.rested]
    scores = {part.round: part.points or 0 for part in played}
    average = Fraction(sum(scores.values()), len(scores) or 1)
    by_round = {**scores, **dict.fromkeys(rested, shown(average))}
    return Row(
        rank=0,
        player=player,
        points=shown(average * len(by_round)),
        rounds_won=sum(part.won for part in played),
        loners=sum(part.loners for part in played),
        best_round=max(scores.values(), default=0),
        by_round=dict(sorted(by_round.items())),
        rested=rested,
    )
