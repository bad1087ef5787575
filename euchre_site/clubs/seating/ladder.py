"""The `ladder` movement: winners move up toward table 1, losers move down, and partners split."""

from random import Random

from euchre_site.clubs.seating import mix, swaps
from euchre_site.clubs.seating.costs import NOT_SPLIT, OFF_RUNG, Costs
from euchre_site.clubs.seating.room import Room
from euchre_site.clubs.seating.values import SEATS, Seating, Table, people


class _LadderCosts(Costs):
    def __init__(self, room: Room, rng: Random) -> None:
        super().__init__(room)
        last = room.earlier[-1]
        # The table that each has earned. Whoever did not play takes a seat that is left.
        self.rung: dict[int, int] = {}
        self.winners: set[int] = set()
        self.last_partner: dict[int | None, int | None] = {}
        for index, (table, score) in enumerate(zip(last.seating.tables, last.scores, strict=True)):
            # After a tie, the sides cut for it.
            won = int(score[1] > score[0]) if score and score[0] != score[1] else rng.randrange(2)
            self.winners.update(people(table[won::2]))
            for seat, player in enumerate(table):
                if player is not None:
                    step = -1 if seat % 2 == won else 1
                    self.rung[player] = max(0, min(index + step, room.full_tables - 1))
                    self.last_partner[player] = table[seat - 2]

    def extra(self, player: int) -> int:
        """Among equals a loser sits out first, then a winner, then one who has not just played."""
        claim = int(player in self.winners) if player in self.room.just_played else 100
        return super().extra(player) + OFF_RUNG * claim

    def partners(self, a: int | None, b: int | None) -> int:
        together = b is not None and self.last_partner.get(a) == b
        return super().partners(a, b) + NOT_SPLIT * together

    def table(self, table: Table, index: int) -> int:
        cost = super().table(table, index)
        if None not in table:
            for player in people(table):
                # When not all can have their table, a winner's claim is the stronger.
                claim = 3 if player in self.winners else 2
                cost += OFF_RUNG * claim * (self.rung.get(player, index) - index) ** 2
        return cost


def seat(room: Room, rng: Random) -> Seating:
    if not room.earlier:
        return mix.seat(room, rng)
    costs = _LadderCosts(room, rng)
    line = sorted(rng.sample(room.players, len(room.players)), key=costs.extra)
    extras, playing = line[: room.extras], line[room.extras :]
    climbing = sorted(
        (player for player in playing if player in costs.rung),
        key=lambda player: (costs.rung[player], player not in costs.winners),
    )
    joining = [player for player in playing if player not in costs.rung]

    def next_for(index: int) -> int:
        due = climbing and costs.rung[climbing[0]] <= index
        return (climbing if due or not joining else joining).pop(0)

    tables: list[Table] = []
    for index in range(room.full_tables):
        a, b, c, d = (next_for(index) for _ in range(SEATS))
        ways = [(a, b, c, d), (a, c, b, d), (a, b, d, c)]
        tables.append(min(ways, key=lambda way: costs.table(way, index)))
    if room.bots and extras:
        tables, extras = [*tables, mix.with_bots(extras)], []
    return swaps.improved(Seating(tuple(tables), tuple(extras)), costs)
