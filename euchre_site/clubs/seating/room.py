"""Who is here for a round, what they need, and what the night has given them so far."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from euchre_site.clubs.seating.values import SEATS, PastRound, Table, people


class Room:
    def __init__(
        self,
        players: Sequence[int],
        earlier: Sequence[PastRound],
        *,
        bots: bool,
        pins: Mapping[int, int],
        apart: Collection[frozenset[int]],
    ) -> None:
        self.players = sorted(set(players))
        self.earlier = earlier
        self.bots = bots
        self.full_tables, self.extras = divmod(len(self.players), SEATS)
        self.table_count = self.full_tables + bool(bots and self.extras)
        # Tables count from 0 here. If a pin's table is not in use, the last one stands for it.
        self.pins = {
            player: min(pins[player], self.table_count) - 1
            for player in self.players
            if player in pins
        }
        self.apart: dict[int | None, set[int]] = defaultdict(set)
        for pair in apart:
            for player in pair:
                self.apart[player] |= pair - {player}

        self.partnered: dict[int | None, Counter[int | None]] = defaultdict(Counter)
        self.opposed: dict[int | None, Counter[int | None]] = defaultdict(Counter)
        self.rests: Counter[int] = Counter()
        # Rounds spent as an extra: resting, or at a table with bots.
        self.turns: Counter[int] = Counter()
        self.just_played: set[int] = set()
        self.just_extra: set[int] = set()
        for past in earlier:
            self._remember(past)
        self.line = self._line()

    def _remember(self, past: PastRound) -> None:
        self.just_played, self.just_extra = set(), set(past.seating.resting)
        for table in past.seating.tables:
            (self.just_extra if None in table else self.just_played).update(people(table))
            for seat, player in enumerate(table):
                self.partnered[player][table[seat - 2]] += 1
                self.opposed[player][table[seat - 1]] += 1
                self.opposed[player][table[seat - 3]] += 1
        self.rests.update(past.seating.resting)
        self.turns.update(self.just_extra)

    def _line(self) -> dict[int, int]:
        """Each player's place in the line to be an extra. The lowest goes first."""
        turns = self.turns if self.bots else self.rests
        line = {player: turns[player] for player in self.players}
        just_out = self.just_extra.intersection(line)
        others = sorted(line[player] for player in line.keys() - just_out)[: self.extras]
        # Someone who missed many rounds is behind, but does not catch up by resting twice running.
        if others and any(line[player] < others[-1] for player in just_out):
            for player in just_out:
                line[player] += others[-1] + 1
        return line

    def clashes(self, table: Table) -> list[tuple[int, int]]:
        """Those at the table who must not be together."""
        return [(a, b) for a, b in combinations(people(table), 2) if b in self.apart[a]]

    def pinned_tables(self, table: Table) -> set[int]:
        return {self.pins[player] for player in people(table) if player in self.pins}

    def numbered(self, tables: Sequence[Table]) -> list[Table]:
        """The same tables, each moved to where one of its players is pinned."""
        placed: dict[int, Table] = {}
        free = []
        for table in sorted(tables, key=lambda table: None in table):
            if wanted := self.pinned_tables(table).intersection(range(len(tables))) - set(placed):
                placed[min(wanted)] = table
            else:
                free.append(table)
        return [placed.get(index) or free.pop(0) for index in range(len(tables))]
