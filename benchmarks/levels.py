"""Plays the bot levels against each other: `python -m benchmarks.levels`."""

import argparse
import statistics
import time
from collections import defaultdict
from random import Random

import numpy as np

import bots
from bots import encoding
from bots.kernel.solver import solve_deals
from euchre import Deal, Match, Rules

Timings = dict[str, list[float]]


def play_game(teams: tuple[str, str], seed: str, timings: Timings) -> Match:
    """One game to 10. The seed fixes every deal, whatever the bots do with them."""
    shuffles, whims = Random(f"deals {seed}"), Random(f"bots {seed}")
    match = Match()
    while not match.over:
        match = match.deal(Deal.random(match.rules, match.next_dealer, shuffles))
        while match.turn is not None:
            level, view = teams[match.turn % 2], match.view(match.turn)
            started = time.thread_time()
            move = bots.choose(level, view, whims.getrandbits(32))
            if len(view.legal) > 1:
                timings[level].append(time.thread_time() - started)
            match = match.apply(move)
    return match


def duel(first: str, second: str, pairs: int, seed: int, timings: Timings) -> list[float]:
    """The first level's share of each pair of games: the same deals, with the teams swapped."""
    return [
        statistics.mean(
            play_game(teams, f"{seed} {pair}", timings).winner == team
            for team, teams in enumerate([(first, second), (second, first)])
        )
        for pair in range(pairs)
    ]


def interval(shares: list[float]) -> tuple[float, float]:
    """The mean and its 95% margin. A pair counts once, because its two games share their luck."""
    return statistics.mean(shares), 1.96 * statistics.stdev(shares) / len(shares) ** 0.5


def deals_solved_a_second(count: int, seed: int) -> float:
    rng = Random(seed)
    hands = (Deal.random(Rules(), rng=rng).hands for _ in range(count))
    deals = np.array([[encoding.card_set(hand) for hand in deal] for deal in hands], np.int64)
    contracts = np.array([(rng.randrange(4), rng.randrange(4), 0, 0) for _ in deals], np.int64)
    points = np.empty(count, np.int64)
    solve_deals(deals[:1], contracts, points)
    started = time.thread_time()
    solve_deals(deals, contracts, points)
    return count / (time.thread_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600, help="for each pairing (default: 600)")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < 4 or options.games % 2:
        parser.error("--games must be an even number from 4, because games are played in pairs")

    bots.warm_up()
    timings: Timings = defaultdict(list)
    for first, second in (("medium", "easy"), ("hard", "medium")):
        share, margin = interval(duel(first, second, options.games // 2, options.seed, timings))
        print(f"{first} against {second}: wins {share:.1%} ± {margin:.1%} of {options.games} games")
    for level in bots.LEVELS:
        cuts = statistics.quantiles(timings[level], n=100)
        print(f"{level}: {cuts[49] * 1000:.2f} ms of CPU a decision, p99 {cuts[98] * 1000:.2f} ms")
    print(f"solver: {deals_solved_a_second(20_000, options.seed):,.0f} whole deals a second")


if __name__ == "__main__":
    main()
