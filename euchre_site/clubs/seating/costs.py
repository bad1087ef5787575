"""What is wrong with a seating, as one number. Each fault outweighs all of the next kind."""

from euchre_site.clubs.seating.room import Room
from euchre_site.clubs.seating.values import Seating, Table, people

BLOCKED = 10**24
RESTS_OUT_OF_TURN = 10**21
OFF_PIN = 10**18
OUT_OF_TURN = 10**15
NOT_SPLIT = 10**13
OFF_RUNG = 10**9
SAME_PARTNER = 10**6
NEEDS_A_GAME = 10**4
SAME_OPPONENT = 1


class Costs:
    def __init__(self, room: Room) -> None:
        self.room = room

    def extra(self, player: int) -> int:
        """Among equals, someone who has just come or just rested is the last to sit out."""
        room = self.room
        # A pin can keep someone from the bots' table, but is never a reason to rest.
        turn = OUT_OF_TURN if room.bots else RESTS_OUT_OF_TURN
        return turn * room.line[player] + NEEDS_A_GAME * (player not in room.just_played)

    def partners(self, a: int | None, b: int | None) -> int:
        if a is None and b is None:
            return 0
        return SAME_PARTNER * self.room.partnered[a][b]

    def opponents(self, table: Table) -> int:
        a, b, c, d = table
        first, second = self.room.opposed[a], self.room.opposed[c]
        return SAME_OPPONENT * (
            first.get(b, 0) + first.get(d, 0) + second.get(b, 0) + second.get(d, 0)
        )

    def table(self, table: Table, index: int) -> int:
        room = self.room
        a, b, c, d = table
        cost = self.partners(a, c) + self.partners(b, d) + self.opponents(table)
        for player in people(table):
            cost += OFF_PIN * (room.pins.get(player, index) != index)
            cost += BLOCKED * (not room.apart[player].isdisjoint(table))
            if None in table:
                # The added turn keeps the bots together, so that the fewest people sit with them.
                cost += self.extra(player) + OUT_OF_TURN * (len(room.earlier) + 1) * 2
        return cost

    def total(self, seating: Seating) -> int:
        tables = sum(self.table(table, index) for index, table in enumerate(seating.tables))
        return tables + sum(map(self.extra, seating.resting))
