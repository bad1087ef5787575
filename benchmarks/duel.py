"""Is Hard stronger and cheaper than release 0.1's? `python -m benchmarks.duel [PART ...]`

In `team`, two Hards play two of the release's. In `partner`, each has today's Medium as its
partner. Games are duplicate, under the standard rules. Tune on a `--seed` under 1000, so that the
default one stays a fair test. Running totals go to standard error.
"""

import argparse
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random
from time import monotonic, process_time
from typing import NamedTuple

import numpy as np

import bots
from benchmarks import release
from euchre import Deal, Match

SEED = 20270117
GAMES = 4000
PARTS = {
    "team": "Hard against 0.1's Hard",
    "partner": "Hard with Medium as partner, against 0.1's Hard with the same partner",
}
_TOTALS_EVERY = 15


class Pair(NamedTuple):
    """One set of deals, played from both sides. A decision is a turn with a choice."""

    wins: int
    lead: int
    seconds: float
    decisions: int
    old_seconds: float
    old_decisions: int


class Totals:
    def __init__(self, pairs: list[Pair]) -> None:
        self.games = 2 * len(pairs)
        self._columns = Pair(*np.array(pairs, float).T)

    @property
    def win_rate(self) -> str:
        rates = self._columns.wins / 2
        return f"{rates.mean():.1%} ± {100 * _margin(rates):.1f}"

    @property
    def lead(self) -> str:
        leads = self._columns.lead / 2
        return f"{leads.mean():+.2f} ± {_margin(leads):.2f} points a game"

    @property
    def cpu(self) -> str:
        columns = self._columns
        new = 1000 * columns.seconds.sum() / columns.decisions.sum()
        old = 1000 * columns.old_seconds.sum() / columns.old_decisions.sum()
        return f"{new / old:.2f} ({new:.2f} ms over {old:.2f} ms)"

    def __str__(self) -> str:
        return f"{self.games:,} games: {self.win_rate}, {self.lead}, CPU a decision {self.cpu}"


def _margin(values: np.ndarray) -> float:
    """Half of the 95% interval of their mean."""
    return 1.96 * values.std(ddof=1) / len(values) ** 0.5


@cache
def _old_hard() -> release.OldHard:
    bots.warm_up()
    return release.OldHard()


def play_pair(part: str, seed: int, pair: int) -> Pair:
    old, wins, lead = _old_hard(), 0, 0
    thinking: dict[bool, list[float]] = {True: [], False: []}
    for team in (0, 1):
        match, old.news = Match(), [None]
        while not match.over:
            # Both games of a pair have the same cards, and the same seeds for the bots.
            rng, dealer = Random(f"{seed} {pair} {len(match.scored)}"), pair + len(match.scored)
            pack = rng.sample(match.rules.cards, len(match.rules.cards))
            match = match.deal(Deal.from_pack(pack, dealer % 4))
            old.news.append([pack, dealer % 4])
            while (seat := match.turn) is not None:
                legal, move_seed = match.legal_moves(), rng.getrandbits(31)
                if len(legal) == 1:
                    move = legal[0]
                elif part == "partner" and seat >= 2:
                    move = bots.choose("medium", match.view(seat), move_seed)
                elif seat % 2 == team:
                    view, began = match.view(seat), process_time()
                    move = bots.choose("hard", view, move_seed)
                    thinking[True].append(process_time() - began)
                else:
                    move, spent = old.choose(move_seed)
                    thinking[False].append(spent)
                match = match.apply(move)
                old.news.append(str(move))
        wins += match.winner == team
        lead += match.score[team] - match.score[1 - team]
    new, was = thinking[True], thinking[False]
    return Pair(wins, lead, sum(new), len(new), sum(was), len(was))


def _pairs(part: str, count: int, seed: int, workers: int) -> Iterator[Pair]:
    pool = ProcessPoolExecutor(workers)
    try:
        yield from pool.map(partial(play_pair, part, seed), range(count), chunksize=2)
    finally:
        pool.shutdown(cancel_futures=True)


def duel(part: str, games: int = GAMES, seed: int = SEED, workers: int | None = None) -> Totals:
    """The wins depend on the seed, and never on the number of workers."""
    pairs, shown = [], monotonic()
    for pair in _pairs(part, max(games // 2, 2), seed, workers or os.cpu_count()):
        pairs.append(pair)
        if len(pairs) > 1 and monotonic() > shown + _TOTALS_EVERY:
            print(f"  {part}, so far {Totals(pairs)}", file=sys.stderr, flush=True)
            shown = monotonic()
    return Totals(pairs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, metavar="PART")
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int, help="one for each core, unless given")
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"There is no part {min(unknown)!r}. The parts are {', '.join(PARTS)}.")
    for name in options.parts:
        totals = duel(name, options.games, options.seed, options.workers)
        print(f"{PARTS[name]}, {totals}", flush=True)
