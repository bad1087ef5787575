"""The `pairs` movement: partners stay together, and meet every other pair in turn."""

from collections.abc import Iterator, Mapping
from random import Random

from euchre_site.clubs.seating.costs import BLOCKED, OUT_OF_TURN
from euchre_site.clubs.seating.matching import pair_off
from euchre_site.clubs.seating.mix import facing, meeting_cost
from euchre_site.clubs.seating.room import Room
from euchre_site.clubs.seating.values import Seating, Table, people

_BOTS = (None, None)

# The sides that meet, and the one that has a bye if they are odd in number.
_Draw = tuple[list[tuple[Table, Table]], list[Table]]


def seat(room: Room, chosen: Mapping[int, int], rng: Random) -> Seating:
    sides, single = _sides(room, chosen, rng)
    if room.bots and single:
        sides, single = [*sides, (single[0], None)], []
    meetings, byes = _draw(room, sides, rng)
    if room.bots:
        meetings, byes = meetings + [(side, _BOTS) for side in byes], []
    tables = room.numbered([facing(*meeting) for meeting in meetings])
    if single:
        fixed = {player for side in sides for player in people(side) if _chose(chosen, side)}
        tables, single = _stand_in(room, tables, single[0], fixed)
    return Seating(tuple(tables), (*single, *(player for side in byes for player in people(side))))


def _chose(chosen: Mapping[int, int], side: Table) -> bool:
    return any(player in chosen and chosen[player] in side for player in people(side))


def _sides(room: Room, chosen: Mapping[int, int], rng: Random) -> tuple[list[Table], list[int]]:
    """Chosen pairs, then those who have played together, then the others in the roster's order."""
    played = [
        table[side::2] for past in room.earlier for table in past.seating.tables for side in (0, 1)
    ]
    loose = set(room.players)
    sides = []
    for side in [*sorted(chosen.items()), *played]:
        both = set(people(side))
        if len(both) == 2 and both <= loose and not room.clashes(side):
            sides.append(tuple(sorted(both)))
            loose -= both
    order = {player: place for place, player in enumerate(sorted(loose))}

    def cost(a: int, b: int) -> int:
        pinned_apart = len(room.pinned_tables((a, b))) > 1
        return BLOCKED * (b in room.apart[a]) + OUT_OF_TURN * pinned_apart + order[b] - order[a]

    made, single = pair_off(
        list(order), cost, rng, spare=len(order) % 2, spare_cost=lambda player: -order[player]
    )
    return sorted([*sides, *made]), single


def _draw(room: Room, sides: list[Table], rng: Random) -> _Draw:
    def meeting(one: Table, other: Table) -> int:
        met = max(room.opposed[a][b] for a in people(one) for b in people(other))
        return met + meeting_cost(room, one, other)

    # A bye is a rest for both, or a round against two bots.
    byes = [
        {*past.seating.resting}.union(
            *(people(table) for table in past.seating.tables if _BOTS in (table[::2], table[1::2]))
        )
        for past in room.earlier
    ]

    def bye(side: Table) -> int:
        had = [out.issuperset(people(side)) for out in byes]
        needs_a_game = (had and had[-1]) or not room.just_played.union(room.just_extra) & {*side}
        return OUT_OF_TURN * sum(had) + 10**4 * bool(needs_a_game)

    def cost(draw: _Draw) -> int:
        return sum(meeting(*each) for each in draw[0]) + sum(map(bye, draw[1]))

    # The circle never runs into a dead end, so the matching is used only when it does better.
    matched = pair_off(sides, meeting, rng, spare=len(sides) % 2, spare_cost=bye)
    return min([*_circle(sides), matched], key=cost)


def _circle(sides: list[Table]) -> Iterator[_Draw]:
    """Each round of a round robin, by the circle method."""
    ring, hub = (sides, []) if len(sides) % 2 else (sides[:-1], sides[-1:])
    for turn, side in enumerate(ring):
        meetings = [
            (ring[turn - step], ring[(turn + step) % len(ring)])
            for step in range(1, len(ring) // 2 + 1)
        ]
        yield ([(side, hub[0]), *meetings], []) if hub else (meetings, [side])


def _stand_in(
    room: Room, tables: list[Table], single: int, fixed: set[int]
) -> tuple[list[Table], list[int]]:
    """So as not to rest all night, someone with no partner plays for one who has rested less."""
    offers = [
        (room.rests[player], player, index, changed)
        for index, table in enumerate(tables)
        for player in people(table)
        if player not in fixed
        and room.rests[player] < room.rests[single]
        and room.pins.get(single, index) == index
        and not room.clashes(changed := tuple(single if p == player else p for p in table))
    ]
    if not offers:
        return tables, [single]
    _, player, index, changed = min(offers)
    return [*tables[:index], changed, *tables[index + 1 :]], [player]
