"""Seats one round, by the night's movement."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random

from euchre_site.clubs.seating import ladder, mix
from euchre_site.clubs.seating import pairs as round_robin
from euchre_site.clubs.seating.room import Room
from euchre_site.clubs.seating.values import SEATS, CannotSeat, PastRound, Seating


def seat_round(
    players: Sequence[int],
    earlier: Sequence[PastRound],
    *,
    movement: str,
    extras: str,
    seed: int,
    pins: Mapping[int, int] = {},
    apart: Collection[frozenset[int]] = (),
    pairs: Mapping[int, int] = {},
) -> Seating:
    """`pins` gives a player's table number, `apart` those who never share a table, and `pairs`
    the chosen partners in the `pairs` movement."""
    room = Room(players, earlier, bots=extras == "bots", pins=pins, apart=apart)
    _check(room, pins)
    rng = Random(f"{seed} {len(earlier)}")
    match movement:
        case "mix":
            seating = mix.seat(room, rng)
        case "ladder":
            seating = ladder.seat(room, rng)
        case "pairs":
            seating = round_robin.seat(room, pairs, rng)
        case _:
            raise ValueError(f"There is no movement called {movement!r}.")
    return _parted(room, seating)


def _check(room: Room, pins: Mapping[int, int]) -> None:
    count = len(room.players)
    # With bots, a night that has begun can go on though people leave.
    if count < (1 if room.bots and room.earlier else SEATS):
        here = {0: "nobody is", 1: "only 1 is"}.get(count, f"only {count} are")
        raise CannotSeat(f"A round needs at least four players, and {here} checked in.")
    for number, pinned in Counter(pins[player] for player in room.pins).items():
        if pinned > SEATS:
            raise CannotSeat(f"{pinned} players are pinned to table {number}, which seats four.")


def _parted(room: Room, seating: Seating) -> Seating:
    """Where two who must be apart are still together, one rests and a bot has the seat."""
    tables, resting = [], list(seating.resting)
    for table in seating.tables:
        while clashes := Counter(player for pair in room.clashes(table) for player in pair):
            _, _, out = min((-count, room.rests[p], p) for p, count in clashes.items())
            table = tuple(None if player == out else player for player in table)
            resting.append(out)
        tables.append(table)
    return Seating(tuple(tables), tuple(sorted(resting)))
