"""Improves a seating by letting two people change places, until no change helps."""

from euchre_site.clubs.seating.costs import OFF_PIN, Costs
from euchre_site.clubs.seating.values import SEATS, Seating, people

# Counted and not timed, so that the answer is the same on any machine.
_MOST_TRIES = 15_000


def improved(seating: Seating, costs: Costs) -> Seating:
    count = len(seating.tables)
    # Those who rest are one more group, after the tables.
    groups: list[list[int | None]] = [*map(list, seating.tables), list(seating.resting)]

    def cost(index: int) -> int:
        if index == count:
            return sum(map(costs.extra, people(groups[index])))
        return costs.table(tuple(groups[index]), index)

    now = [cost(index) for index in range(len(groups))]
    places = [(index, seat) for index, group in enumerate(groups) for seat in range(len(group))]
    tries = 0

    def swap_helps(one: int, seat: int, other: int, other_seat: int) -> bool:
        here, there = groups[one], groups[other]
        if other == count and here[seat] is None:
            return False
        here[seat], there[other_seat] = there[other_seat], here[seat]
        after = {index: cost(index) for index in (one, other)}
        if sum(after.values()) < sum(now[index] for index in after):
            for index, price in after.items():
                now[index] = price
            return True
        here[seat], there[other_seat] = there[other_seat], here[seat]
        return False

    helped = True
    while helped:
        helped = False
        for index in sorted(range(count), key=now.__getitem__, reverse=True):
            for seat in range(SEATS):
                # Pins and blocks are seen to however long it takes.
                if now[index] >= (1 if tries < _MOST_TRIES else OFF_PIN):
                    tries += len(places)
                    helped |= sum(swap_helps(index, seat, *place) for place in places) > 0
    return Seating(tuple(map(tuple, groups[:count])), tuple(people(groups[count])))
