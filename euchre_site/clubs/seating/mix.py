"""The `mix` movement: even rests, then new partners, then new opponents."""

from random import Random

from euchre_site.clubs.seating import swaps, whist
from euchre_site.clubs.seating.costs import BLOCKED, OFF_PIN, Costs
from euchre_site.clubs.seating.matching import pair_off
from euchre_site.clubs.seating.room import Room
from euchre_site.clubs.seating.values import SEATS, Seating, Table


def seat(room: Room, rng: Random) -> Seating:
    costs = Costs(room)
    if charted := whist.next_round(costs):
        return charted
    # A small room is quick to seat, and has few good answers, so it gets several attempts.
    attempts = max(1, min(6, 100 // len(room.players)))
    return min(
        (swaps.improved(_matched(costs, rng), costs) for _ in range(attempts)), key=costs.total
    )


def _matched(costs: Costs, rng: Random) -> Seating:
    """One matching chooses the extras and the partners together, and a second the opponents."""
    room = costs.room

    def as_partners(a: int, b: int) -> int:
        pinned_apart = a in room.pins and room.pins.get(b, room.pins[a]) != room.pins[a]
        return costs.partners(a, b) + BLOCKED * (b in room.apart[a]) + OFF_PIN * pinned_apart

    sides, extras = pair_off(
        room.players, as_partners, rng, spare=room.extras, spare_cost=costs.extra
    )

    def as_opponents(one: Table, other: Table) -> int:
        return costs.opponents(facing(one, other)) + meeting_cost(room, one, other)

    tables = [facing(*meeting) for meeting in pair_off(sides, as_opponents, rng)[0]]
    rng.shuffle(tables)
    if room.bots and extras:
        tables, extras = [*tables, with_bots(extras)], []
    return Seating(tuple(room.numbered(tables)), tuple(extras))


def facing(one: Table, other: Table) -> Table:
    return one[0], other[0], one[1], other[1]


def with_bots(extras: list[int]) -> Table:
    return (*extras, *[None] * (SEATS - len(extras)))


def meeting_cost(room: Room, one: Table, other: Table) -> int:
    """What pins and blocks say of two sides' meeting. Sides pinned to one table should."""
    cost = BLOCKED * any(not room.apart[player].isdisjoint(other) for player in one)
    if room.pins and (here := room.pinned_tables(one)) and (there := room.pinned_tables(other)):
        cost += -OFF_PIN if here == there else OFF_PIN
    return cost
