"""Whist tournament designs: charts on which each partners everyone once and opposes them twice.

Seating a round at a time can leave no way to finish, so a steady roster of these sizes follows one.
"""

from functools import cache

from euchre_site.clubs.seating.costs import Costs
from euchre_site.clubs.seating.values import Seating, people

_Round = list[tuple[int, ...]]

# A first round, from which the others follow by adding each element of a group to every number.
# With 4n players the highest number stays put. With 4n + 1, the number that is left out rests.
_STARTERS: dict[int, _Round] = {
    4: [(3, 2, 0, 1)],
    5: [(4, 3, 1, 2)],
    8: [(1, 7, 4, 3), (6, 0, 5, 2)],
    9: [(7, 3, 5, 6), (4, 2, 8, 1)],
    12: [(1, 8, 9, 7), (10, 4, 3, 6), (5, 11, 0, 2)],
    13: [(8, 12, 1, 2), (6, 11, 10, 3), (7, 4, 9, 5)],
}
# The lines through 0 in the affine plane of order 4, where adding is exclusive or.
_LINES = [(0, 1, 2, 3), (0, 4, 8, 12), (0, 5, 10, 15), (0, 6, 11, 13), (0, 7, 9, 14)]


@cache
def chart(size: int) -> list[_Round]:
    """Every round for players numbered from 0, or none if there is no chart of this size."""
    if size == 16:
        # In five rounds everyone meets once. Each is played three times, with partners changed.
        planes = [
            sorted({tuple(sorted(p ^ by for p in line)) for by in range(16)}) for line in _LINES
        ]
        ways = [(0, 1, 2, 3), (0, 2, 1, 3), (0, 1, 3, 2)]
        return [[tuple(t[seat] for seat in way) for t in plane] for way in ways for plane in planes]
    if size not in _STARTERS:
        return []
    order = size if size % 2 else size - 1

    def add(number: int, by: int) -> int:
        if size == 9:  # Nine has no cyclic design, so its group is that of pairs modulo 3.
            return (number // 3 + by // 3) % 3 * 3 + (number + by) % 3
        return number if number == order else (number + by) % order

    return [[tuple(add(n, by) for n in table) for table in _STARTERS[size]] for by in range(order)]


def next_round(costs: Costs) -> Seating | None:
    """The best round that is left on the chart, if the night's first players are still the ones."""
    room = costs.room
    rounds = chart(len(room.players))
    if not rounds or not room.earlier:
        return None
    # However the first round was seated, it is taken as the chart's first, which numbers everyone.
    first = room.earlier[0].seating
    players = [player for table in first.tables for player in people(table)] + [*first.resting]
    if sorted(players) != room.players:
        return None
    numbers = [number for table in rounds[0] for number in table]
    numbers += set(range(len(players))).difference(numbers)
    named = dict(zip(numbers, players, strict=True))
    lap = len(room.earlier) // len(rounds)

    def seated(charted: _Round) -> Seating | None:
        tables = room.numbered([tuple(named[number] for number in table) for table in charted])
        extra = tuple(set(players).difference(*tables))
        if extra and room.line[extra[0]] > min(room.line.values()):
            return None
        if extra and room.bots:
            tables, extra = [*tables, (*extra, None, None, None)], ()
        for index, table in enumerate(tables):
            if room.clashes(table) or room.pinned_tables(table) - {index}:
                return None
            if None not in table and any(
                room.partnered[table[s]][table[s + 2]] > lap for s in (0, 1)
            ):
                return None
        return Seating(tuple(tables), extra)

    return min(filter(None, map(seated, rounds)), key=costs.total, default=None)
