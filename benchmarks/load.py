"""What does a move cost? `python -m benchmarks.load PART`

The parts are people, peer, archive, bots, rush, bystander and bytes. Each starts one web process,
one worker, Postgres and Redis on loopback. `peer` also runs boardgame.io, installed with npm.
"""

import argparse
import asyncio
import gc
import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import perf_counter, process_time
from typing import NamedTuple

import django
import numpy as np
import psutil
import psycopg
import uvloop
from websockets.asyncio.client import ClientConnection

from benchmarks.crowd import CHAT_EVERY, CHAT_LINE, PING_EVERY, Crowd, Table, send
from tests.support.client import Client, play
from tests.support.process import Process, free_port, wait_until
from tests.support.server import Server, clean_environment

PACE = 3
LIMIT_MS = 150
ROUND_LIMIT_MS = 1000
PEER = "boardgame.io@0.50.2"


class Figures(NamedTuple):
    cpu: float
    """Milliseconds a move."""
    p99: float
    round_p99: float
    """Until it is a person's turn again, which is what grows when the bots fall behind."""
    fallbacks: int
    """Moves that Medium made for a bot that was late. They would make a swamped site look quick."""


def cpu_seconds(process: Process) -> float:
    parent = psutil.Process(process.pid)
    total = sum(parent.cpu_times()[:4])
    for child in parent.children():
        try:
            total += sum(child.cpu_times()[:2])
        except psutil.NoSuchProcess:
            continue
    return total


def kilobytes(process: Process) -> float:
    return psutil.Process(process.pid).memory_info().rss / 1024


def fallback_moves(server: Server) -> int:
    with psycopg.connect(server.postgres.url) as database:
        query = "SELECT count(*) FROM tables_move WHERE by = 'fallback'"
        return database.execute(query).fetchone()[0]


async def measure(server: Server, crowd: Crowd, seconds: float, label: str = "") -> Figures:
    parts = [*server.processes, server.postgres, server.redis]
    with_bots = crowd.people_a_table < 4

    async def window() -> Figures:
        await asyncio.sleep(PACE)
        fallbacks = -await asyncio.to_thread(fallback_moves, server) if with_bots else 0
        crowd.reset_counts()
        driver_before = process_time()
        before = np.array([cpu_seconds(part) for part in parts])
        await asyncio.sleep(seconds)
        costs = 1000 * ([cpu_seconds(part) for part in parts] - before) / crowd.moves
        driver = 1000 * (process_time() - driver_before) / crowd.moves
        median, slow = 1000 * np.percentile(crowd.delays, [50, 99])
        slow_round = 1000 * np.percentile(crowd.rounds, 99)
        shares = ", ".join(
            f"{part.name} {cost:.2f}" for part, cost in zip(parts, costs, strict=True)
        )
        moves = crowd.moves
        fallbacks += await asyncio.to_thread(fallback_moves, server) if with_bots else 0
        print(
            f"{len(crowd.tables)} tables{label}: {moves / seconds:.0f} moves/s, "
            f"median {median:.1f} ms, p99 {slow:.0f} ms, "
            f"to the next person's turn {slow_round:.0f} ms, "
            f"CPU {costs.sum():.2f} ms a move ({shares}), "
            f"web {kilobytes(server.webs[0]) / 1024:.0f} MB, "
            f"{crowd.frames['pong']} pongs, {crowd.frames['chat']} chat frames, "
            f"{crowd.rematches} rematches, {len(crowd.refusals)} refused, {fallbacks} fallbacks, "
            f"driver {driver:.2f} ms a move",
            flush=True,
        )
        return Figures(costs.sum(), slow, slow_round, fallbacks)

    # This process's own pauses would be taken for the server's.
    gc.disable()
    try:
        return await crowd.play(PACE, window())
    finally:
        gc.enable()


class Node(Process):
    def is_ready(self) -> bool:
        return "ready" in self.log


@contextmanager
def boardgame_io(tables: int, state_bytes: int) -> Iterator[tuple[Node, Node]]:
    """Its server, and its players, who log a line for each move."""

    def node(script: str, *arguments: object) -> Node:
        command = ["node", Path(__file__).with_name("peer") / f"{script}.cjs", *arguments]
        env = {"NODE_PATH": f"{folder}/node_modules", "NODE_ENV": "production"}
        return Node(script, command, folder, env=clean_environment() | env)

    with tempfile.TemporaryDirectory() as folder:
        install = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, PEER]
        subprocess.run(install, check=True)
        port = free_port()
        host = node("server", port, state_bytes)
        players = node("players", port, tables, PACE, CHAT_EVERY, CHAT_LINE)
        try:
            yield host.start(), players.start()
        finally:
            players.kill()
            host.kill()


def age_the_log(server: Server) -> None:
    """A new Postgres stalls to make each file of its log. One in use has old ones to reuse."""
    with psycopg.connect(server.postgres.url, autocommit=True) as database:
        for _ in range(5):
            database.execute("SELECT txid_current(), pg_logical_emit_message(true, '', '')")
            database.execute("SELECT pg_switch_wal()")
        database.execute("CHECKPOINT")


async def most_tables(server: Server, crowd: Crowd, sizes: Sequence[int], seconds: float) -> int:
    """The last of these sizes that is within the limits, or 0 if none is."""
    held = 0
    for size in sizes:
        await crowd.grow(size)
        figures = await measure(server, crowd, seconds)
        if figures.p99 > LIMIT_MS or figures.round_p99 > ROUND_LIMIT_MS or figures.fallbacks:
            break
        held = size
    return held


async def people(server: Server, options: argparse.Namespace) -> None:
    crowd, [web] = Crowd(server.port, 4), server.webs
    few = min(50, options.tables // 2)
    await crowd.grow(few)
    await measure(server, crowd, options.seconds)
    small = kilobytes(web)
    await crowd.grow(options.tables)
    for _ in range(options.repeats):
        await measure(server, crowd, options.seconds)
    print(f"{(kilobytes(web) - small) / (4 * (options.tables - few)):.0f} KB a socket")
    await most_tables(server, crowd, options.beyond, options.seconds)


async def peer(server: Server, options: argparse.Namespace) -> None:
    """Both run at once, since a shared machine's speed can halve from one minute to the next."""
    await (crowd := Crowd(server.port, 4)).grow(options.tables)
    with ExitStack() as stack:
        started = boardgame_io(options.tables, crowd.state_bytes)
        host, players = await asyncio.to_thread(stack.enter_context, started)
        await asyncio.sleep(3 * PACE)
        for _ in range(options.repeats):
            spent, moves = cpu_seconds(host), len(players.log.split())
            ours = await measure(server, crowd, options.seconds)
            theirs = 1000 * (cpu_seconds(host) - spent) / (len(players.log.split()) - moves)
            print(f"{PEER}: CPU {theirs:.2f} ms a move. Ours is {ours.cpu / theirs:.1f} times that")


async def rush(server: Server, options: argparse.Namespace) -> None:
    async def resume(table: Table) -> float:
        await table.connect()
        await table.move()
        return perf_counter() - began

    crowd, [web] = Crowd(server.port, 4), server.webs
    await crowd.grow(options.tables)
    await asyncio.to_thread(lambda: (web.kill(), web.start()))
    began = perf_counter()
    waits = await asyncio.gather(*map(resume, crowd.tables))
    print(f"After kill -9 and a rush of sockets, the last table moved in {max(waits):.1f} s")


async def archive(server: Server, options: argparse.Namespace) -> None:
    # The rows are written from this process, so its Django needs the server's database.
    os.environ.update(server.env, DJANGO_SETTINGS_MODULE="euchre_site.settings")
    django.setup()
    from benchmarks.archive import grow

    for first, last in (0, 10_000), (10_000, 100_000):
        await asyncio.to_thread(grow, first, last, with_moves=True)
        # New tables each time, so that as many hands and matches end at one size as at the other.
        await (crowd := Crowd(server.port, 4)).grow(options.tables)
        for _ in range(options.repeats):
            await measure(server, crowd, options.seconds, f", {last:,} matches stored")
        await crowd.leave()


async def bots(server: Server, options: argparse.Namespace) -> None:
    """The person takes three seconds over each move, and the three Hard bots answer at once."""
    sizes = range(min(options.first, options.tables), options.tables + 1, 50)
    held = await most_tables(server, Crowd(server.port, 1), sizes, options.seconds)
    print(f"{held} or more" if held == sizes[-1] else held or f"Under {sizes[0]}", "tables")


async def bystander(server: Server, options: argparse.Namespace) -> None:
    """One person plays flat out against Easy bots, while a guest watches 12 tables of Hard bots."""

    def moves_a_second(player: Client) -> float:
        moves, began = 0, perf_counter()
        while perf_counter() < began + options.seconds:
            table = player.connect(player.make_table(rules={"hands": 4}))
            table.start()
            moves += play(table)["seq"]
            table.close()
        return moves / (perf_counter() - began)

    with Client(server.url) as player, Client(server.url) as guest:
        alone = moves_a_second(player)
        for _ in range(12):
            guest.connect(guest.make_table(["hard"] * 4, rules={"target": 25})).start()
        print(f"The bystander kept {moves_a_second(player) / alone:.0%} of their pace")


async def match_bytes(crowd: Crowd) -> list[int]:
    """The payload sent to two more sockets of seat 0 over one match: a plain one and a lean one."""
    table = await crowd.open_table({"hands": 11})
    crowd.tables.append(table)
    sockets = [await table.open_socket(0, query) for query in ("", "?lean=1")]
    totals = [0, 0]

    async def count(number: int, socket: ClientConnection) -> None:
        while True:
            data = await socket.recv(decode=False)
            totals[number] += len(data)

    counters = [crowd.spawn(count(*each)) for each in enumerate(sockets)]
    # The match is played at full speed, with the pings and chat that it would have at PACE.
    pings = lines = 0
    while table.status != "finished":
        await table.move()
        while pings < crowd.moves * PACE // PING_EVERY:
            pings += 1
            await asyncio.gather(*(send(socket, "ping") for socket in sockets))
        while lines < crowd.moves * PACE // CHAT_EVERY:
            lines += 1
            await table.chat()
    # The last frames may still be on their way.
    await asyncio.sleep(1)
    if any(counter.done() for counter in counters):
        raise RuntimeError("A counted socket closed before the match ended.")
    await asyncio.gather(crowd.leave(), *(socket.close() for socket in sockets))
    return totals


async def payload(server: Server, options: argparse.Namespace) -> None:
    for label, people_a_table in ("Four people", 4), ("One person and three bots", 1):
        for _ in range(options.repeats):
            whole, lean = await match_bytes(crowd := Crowd(server.port, people_a_table))
            print(
                f"{label}, 11 hands, {crowd.moves} moves: {whole / 1000:.0f} KB with whole states, "
                f"{lean / 1000:.0f} KB lean, {len(crowd.refusals)} refused",
                flush=True,
            )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (people, peer, archive, bots, rush, bystander)} | {
        "bytes": payload
    }
    parser = argparse.ArgumentParser()
    parser.add_argument("part", choices=parts)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--first", type=int, default=100, help="the tables that `bots` begins with")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--repeats", type=int, default=4, help="windows at each size, or matches")
    parser.add_argument("--beyond", type=int, nargs="*", default=range(600, 3000, 100))
    chosen = parser.parse_args()
    with Server(production=True, fsync=True) as site:
        age_the_log(site)
        wait_until(lambda: "Hard is ready" in site.log, "the kernel", 300)
        uvloop.run(parts[chosen.part](site, chosen))
