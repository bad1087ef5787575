"""How long does an analysis take, and do many slow a live table? `python -m benchmarks.analysis`

The table's pace is measured in turns, without the analyses and then with them, so that a change
in the machine's load falls on both. It needs an idle machine.
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice
from multiprocessing import Manager
from random import Random
from threading import Event, Lock
from time import perf_counter, sleep

import numpy as np

import bots
from bots.situation import Situation
from euchre import Deal, Match
from tests.support.client import PATIENCE, Client, cautious, finished, my_turn
from tests.support.server import Server

AT_ONCE = 20
TARGET_SECONDS = 2.0
# Alone, the wait is timed closely. In a crowd, each caller asks as often as a page would.
POLL_ALONE, POLL_IN_A_CROWD = 0.02, 0.4


def positions(seed: int) -> Iterator[dict[str, str]]:
    """Every choice in hands between Medium bots. None comes twice, so no answer is a stored one."""
    rng = Random(seed)
    while True:
        match = Match(score=(rng.randrange(10), rng.randrange(10))).deal(Deal.random(rng=rng))
        while match.hand:
            view = match.view(match.turn)
            if len(view.legal) > 1:
                yield Situation.of(match).to_query()
            match = match.apply(bots.choose("medium", view))


def seconds_to_answer(caller: Client, query: dict[str, str], poll: float) -> float:
    began = perf_counter()
    while (answer := caller.get("/api/v1/analysis/", params=query)).status_code == 202:
        sleep(poll)
    answer.raise_for_status()
    return perf_counter() - began


def crowd(url: str, seed: int, begun: Event, done: Event) -> list[float]:
    """`AT_ONCE` callers ask together on each second, which is as often as their limit allows."""
    queries, taking = positions(seed), Lock()

    def keep_asking(caller: Client) -> list[float]:
        waits = []
        while not done.is_set():
            with taking:
                query = next(queries)
            waits.append(seconds_to_answer(caller, query, POLL_IN_A_CROWD))
            sleep(1 - perf_counter() % 1)
        return waits

    callers = [Client(url, "Caller") for _ in range(AT_ONCE)]
    with ThreadPoolExecutor(AT_ONCE) as pool:
        results = pool.map(keep_asking, callers)
        begun.set()
        return [wait for waits in results for wait in waits]


@contextmanager
def beside_a_crowd(url: str, seed: int, waits: list[float]) -> Iterator[None]:
    """The crowd has a process of its own, so that its threads can't delay the player's clock."""
    with Manager() as manager, ProcessPoolExecutor(1) as pool:
        begun, done = manager.Event(), manager.Event()
        asking = pool.submit(crowd, url, seed, begun, done)
        try:
            if not begun.wait(PATIENCE):
                raise TimeoutError("The crowd did not begin.") from asking.exception(1)
            yield
        finally:
            done.set()
        waits += asking.result()


def pace(player: Client, seconds: float) -> list[float]:
    """From each of a person's moves to their next turn, at a table with three Hard bots."""
    waits = []
    while sum(waits) < seconds:
        table = player.connect(player.make_table(["me", "hard", "hard", "hard"]))
        table.start()
        table.wait_for(my_turn)
        while sum(waits) < seconds and not finished(table.state):
            began = perf_counter()
            table.move(cautious(table.view))
            table.wait_for(lambda state: my_turn(state) or finished(state))
            waits.append(perf_counter() - began)
        table.close()
    return waits


def measure(server: Server, options: argparse.Namespace) -> Iterator[str]:
    queries = positions(options.seed)
    with Client(server.url) as player:
        seconds_to_answer(player, next(queries), POLL_IN_A_CROWD)  # Waits until Hard is ready.
        times = [
            seconds_to_answer(player, query, POLL_ALONE)
            for query in islice(queries, options.positions)
        ]
        verdict = "under" if max(times) < TARGET_SECONDS else "NOT under"
        yield (
            f"one analysis takes {np.median(times):.2f} s at the median, and {max(times):.2f} s "
            f"at most ({len(times)} positions), which is {verdict} {TARGET_SECONDS:.0f} s"
        )
        pace(player, 1)
        quiet, crowded, waits = [], [], []
        for turn in range(1, options.rounds + 1):
            quiet += pace(player, options.seconds)
            with beside_a_crowd(server.url, options.seed + turn, waits):
                crowded += pace(player, options.seconds)
    for name, rank in ("median", 50), ("p99", 99):
        before, after = (1000 * np.percentile(delays, rank) for delays in (quiet, crowded))
        yield (
            f"the wait for a person's next turn, {name}: {before:.0f} ms alone and {after:.0f} ms "
            f"beside {AT_ONCE} callers, a ratio of {after / before:.2f} "
            f"({len(quiet)} and {len(crowded)} waits)"
        )
    yield f"in that crowd, an analysis takes {np.median(waits):.2f} s ({len(waits)} answered)"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200, help="to time one by one")
    parser.add_argument("--rounds", type=int, default=3, help="without the crowd and then with it")
    parser.add_argument("--seconds", type=float, default=8, help="of play in each half of a round")
    parser.add_argument("--seed", type=int, default=1)
    chosen = parser.parse_args()
    for production in (False, True):
        with Server(production=production) as site:
            for line in measure(site, chosen):
                print("production:" if production else "embedded:", line, flush=True)
