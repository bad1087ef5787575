"""How long does a round of 200 take to seat? `python -m benchmarks.seating`

The peer shuffles the room 100 times and keeps the shuffle with the fewest repeats. Times are CPU
seconds, for the slowest of a night's last five rounds. It fails if one takes 2 s.
"""

import sys
from collections import Counter
from random import Random
from time import process_time

from euchre_site.clubs.seating import PastRound, Seating, seat_round

ROUNDS = 30
TIMED = 5
LIMIT = 2.0


def meetings(seating: Seating) -> list[tuple[bool, frozenset[int | None]]]:
    """Each two who share a table, and whether as partners."""
    seats = [(0, 2), (1, 3), (0, 1), (1, 2), (2, 3), (3, 0)]
    return [(b - a == 2, frozenset((t[a], t[b]))) for t in seating.tables for a, b in seats]


def repeats(seating: Seating, met: Counter) -> tuple[int, int]:
    """Of partners, and of opponents."""
    again = Counter(meeting[0] for meeting in meetings(seating) if met[meeting])
    return again[True], again[False]


def best_shuffle(players: list[int], earlier: list[PastRound], rng: Random) -> tuple[int, int]:
    met = Counter(meeting for past in earlier for meeting in meetings(past.seating))
    orders = (iter(rng.sample(players, len(players))) for _ in range(100))
    return min(repeats(Seating(tuple(zip(*[o] * 4, strict=False)), ()), met) for o in orders)


def night(movement: str, troubled: bool) -> float:
    """A troubled night has comings and goings, 10 pins and 100 blocks."""
    rng = Random(1)
    roster = list(range(1, 201))
    pins = {player: player for player in range(1, 11 * troubled)}
    apart = {frozenset(rng.sample(roster, 2)) for _ in range(100 * troubled)}
    earlier: list[PastRound] = []
    ours = peer = 0.0
    for number in range(ROUNDS):
        players = [player for player in roster if not troubled or rng.random() > 0.03]
        began = process_time()
        seating = seat_round(
            players, earlier, movement=movement, extras="rest", seed=1, pins=pins, apart=apart
        )
        if number >= ROUNDS - TIMED:
            ours = max(ours, process_time() - began)
            began = process_time()
            shuffled = best_shuffle(players, earlier, rng)
            peer = max(peer, process_time() - began)
        scores = [(rng.randrange(12), rng.randrange(12)) for _ in seating.tables]
        earlier.append(PastRound(seating, scores))
    met = Counter(meeting for past in earlier[:-1] for meeting in meetings(past.seating))
    print(
        f"{movement:8} | {'troubled' if troubled else 'steady':8} | {ours:5.2f} | {peer:5.2f} | "
        f"{ours / peer:5.1f} | {repeats(seating, met)} against {shuffled}"
    )
    return ours


if __name__ == "__main__":
    print(
        "Movement | Night    | Ours  | Peer  | Ratio | Last round's repeats (partners, opponents)"
    )
    times = [night(m, troubled) for m in ("mix", "ladder", "pairs") for troubled in (False, True)]
    sys.exit(f"A round took {LIMIT} s or more." if max(times) >= LIMIT else 0)
