"""How strong and how quick are the bots? `python -m benchmarks.strength [PART ...] [--games N]`

The parts are baselines, presets, speed and features. Games are duplicate, on a seed that was used
for neither training nor tuning.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable
from random import Random
from time import perf_counter, process_time

import numpy as np

import bots
from bots.hard import encoding
from bots.kernel.solver import solve_deals
from bots.lab import referee
from bots.lab.simulate import Result, simulate
from bots.medium.blunders import trumps_partner
from bots.medium.knowledge import SeatKnowledge
from bots.medium.point_count import strength
from euchre import Deal, Move, Rules, View
from euchre.cards import SUITS
from euchre.hand import winning_play
from euchre.rules import PRESETS

SEED = 20261225
_WORKER = """
import os, resource, tempfile, time
began = time.perf_counter()
with tempfile.TemporaryDirectory() as folder:
    os.environ.update(DJANGO_SETTINGS_MODULE="euchre_site.settings", EUCHRE_DATA_DIR=folder)
    import django
    django.setup()
    from euchre_site.startup import worker
    worker.prepare().Worker(quiet=True, pool_cls="threads")
    ready = time.perf_counter() - began
    import bots
    bots.warm_up()
status = open("/proc/self/status").read().split("VmHWM:")[1]
print([ready, time.perf_counter() - began, int(status.split()[0]) / 1024])
"""

_times: list[float] = []
_trumped: dict[str, list[bool]] = {"has won": [], "may still lose": []}


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def rate(result: Result) -> str:
    low, high = result.interval
    return f"{result.win_rate:.1%} ± {50 * (high - low):.1f}"


def watched_hard(view: View, seed: int) -> Move:
    began = perf_counter()
    move = bots.choose("hard", view, seed)
    if len(view.legal) > 1:
        _times.append(perf_counter() - began)
    knowledge = SeatKnowledge(view)
    if any(trumps_partner(knowledge, other) for other in view.legal):
        won = not knowledge.opponents_to_play or knowledge.is_boss(
            winning_play(view.trick, view.trump)[1]
        )
        _trumped["has won" if won else "may still lose"].append(trumps_partner(knowledge, move))
    return move


def _a_second(work: Callable[[], int]) -> float:
    began = process_time()
    return work() / (process_time() - began)


def _open_spiel() -> int:
    import pyspiel

    game, rng = pyspiel.load_game("euchre"), Random(SEED)
    for _ in range(20_000):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
    return 20_000


def speed(games: int) -> None:
    rng, hands, contracts = Random(SEED), [], []
    for deal in (Deal.random(rng=rng) for _ in range(50_000)):
        _, maker, suit = max((strength(deal.hands[s], t), s, t) for s in range(4) for t in SUITS)
        hands.append([encoding.card_set(cards) for cards in deal.hands])
        contracts.append([encoding.SUIT_NUMBERS[suit], maker, 0, (deal.dealer + 1) % 4])
    batch = np.array(hands), np.array(contracts), np.zeros(len(hands), np.int64)
    solve_deals(*(array[:1] for array in batch))
    simulate("table", "table", 2, SEED, workers=1)
    peer = _a_second(_open_spiel)
    simulated = _a_second(lambda: simulate("table", "table", 200_000, SEED, workers=1).hands)
    solved = _a_second(lambda: solve_deals(*batch) or len(hands))
    row("OpenSpiel's random hands a second", f"{peer:,.0f}")
    row("Simulated `table` hands a second", f"{simulated:,.0f}, {simulated / peer:.0f} times")
    row("Whole deals solved a second", f"{solved:,.0f}, {solved / peer:.1f} times")

    bots.warm_up()
    for pair in range(150):
        referee.game(Rules(), [f"{__name__}:watched_hard", "medium"] * 2, SEED, pair)
    median, slow = 1000 * np.percentile(_times, [50, 99])
    row("Hard's time for a decision", f"median {median:.1f} ms, p99 {slow:.1f} ms")
    for standing, chances in _trumped.items():
        row(
            f"Hard trumps a trick that partner {standing}",
            f"{np.mean(chances):.1%} of {len(chances)}",
        )
    ready, warm, memory = json.loads(subprocess.check_output([sys.executable, "-c", _WORKER]))
    row("A worker", f"{memory:.0f} MB, ready in {ready:.1f} s, and with Hard in {warm:.1f} s")


def baselines(games: int) -> None:
    for ours, theirs in [
        ("hard", "search"),
        ("hard", "table"),
        ("medium", "table"),
        ("easy", "table"),
    ]:
        row(f"`{ours}` against `{theirs}`", rate(simulate(ours, theirs, games, SEED)))
    for ours, theirs in [
        ("random-bid+table", "table"),
        ("random+table", "table"),
        ("table+counter", "counter"),
    ]:
        row(f"`{ours}` against `{theirs}`", rate(simulate(ours, theirs, 50 * games, SEED)))


def features(games: int) -> None:
    """Both versions meet the same deals, so the interval is of their difference, pair by pair."""
    here = "benchmarks.variants:"
    for theirs, variants in {
        "table": ["counted_bids", "blind_to_the_score", "not_adapting"],
        f"{here}timid": ["not_adapting"],
        f"{here}wild": ["not_adapting"],
    }.items():
        whole = simulate("hard", theirs, games // 5, SEED)
        for variant in variants:
            less = simulate(here + variant, theirs, games // 5, SEED)
            gains = 100 * np.nanmean(whole.wins - less.wins, axis=1)
            margin = 1.96 * gains.std(ddof=1) / len(gains) ** 0.5
            names = variant, theirs.removeprefix(here)
            row(*names, rate(whole), rate(less), f"{gains.mean():+.1f} ± {margin:.1f}")


def presets(games: int) -> None:
    for name, rules in PRESETS.items():
        pairings = ("hard", "medium"), ("medium", "easy")
        row(name, *(rate(simulate(*teams, games // 5, SEED, rules)) for teams in pairings))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (baselines, presets, speed, features)}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=parts, metavar="PART")
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    for name in options.parts:
        parts[name](options.games)
