"""Is the review honest, and does it keep out of the bots' way? `python -m benchmarks.review`"""

from time import perf_counter, sleep

import numpy as np

import bots
from bots import coach
from bots.lab import referee
from euchre import Match, Rules
from tests.support.client import Client, play
from tests.support.server import Server

QUEUED = 20


def cost_a_hand(name: str, hands: int = 150) -> float:
    """For one seat, in matches to 10 beside a Medium partner and against two more."""
    total = counted = pair = 0
    while counted < hands:
        match = Match()
        for hand in referee.game(Rules(), [name, *["medium"] * 3], 8, pair).scored:
            match = match.deal(hand.deal)
            for seq, (seat, move) in enumerate(hand.moves):
                if seat == 0:
                    total += coach.judge(match.view(0), move, seq).cost
                match = match.apply(move)
        counted, pair = counted + len(match.scored), pair + 1
    return total / counted


def bot_delays(player: Client, until: object) -> list[float]:
    """From each state in which a Hard bot is on turn to the next, while `until()` is false."""
    delays = []
    while not until():
        table = player.connect(
            player.make_table(["me", "hard", "hard", "hard"], rules={"target": 3})
        )
        table.start()
        while table.state["table"]["status"] == "playing":
            if table.view["legal"]:
                table.move(table.view["legal"][0])
                continue
            began = perf_counter()
            table.receive("state")
            delays.append(perf_counter() - began)
        table.close()
    return delays


def under_reviews(server: Server) -> str:
    with Client(server.url) as player:
        paths = []
        for _ in range(QUEUED + 2):
            table = player.connect(player.make_table())
            paths.append(f"/api/v1/matches/{table.start()['match']}/review/")
            play(table)
            table.close()
        for path in paths.pop(), paths.pop():
            began = perf_counter()
            while player.get(path).status_code == 202:
                sleep(0.25)
        alone = perf_counter() - began
        for path in paths:
            player.expect(202, "GET", path)
        delays = bot_delays(player, lambda: player.get(paths[-1]).status_code == 200)
    median, slow = 1000 * np.percentile(delays, [50, 99])
    return (
        f"one review takes {alone:.1f} s; with {QUEUED} queued, a bot's move takes "
        f"{median:.0f} ms, p99 {slow:.0f} ms ({len(delays)} moves)"
    )


if __name__ == "__main__":
    bots.warm_up()
    for strategy in ("hard", "medium", "easy", "random"):
        print(f"{strategy}: {cost_a_hand(strategy):.3f} points a hand", flush=True)
    for production in (False, True):
        with Server(production=production) as site:
            print("production:" if production else "embedded:", under_reviews(site), flush=True)
