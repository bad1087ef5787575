"""The table of measures in docs/figures.md. `python -m benchmarks.measures [PART ...]`

The parts are positions, blunders, team, partner, levels and tables. Each row is printed as soon as
it is known, and details go to standard error. `tables` needs an idle machine.
"""

import argparse
import subprocess
import sys

from benchmarks import duel
from benchmarks.strength import rate, row
from bots.lab.simulate import simulate

LEVEL_GAMES = 2000


def last_lines(count: int, module: str, *arguments: object) -> list[str]:
    """Run another benchmark, and give the summary with which it ends."""
    command, lines = [sys.executable, "-um", f"benchmarks.{module}", *map(str, arguments)], []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        for line in child.stdout:
            print(" ", line, end="", file=sys.stderr, flush=True)
            lines.append(line.strip())
    if child.returncode:
        sys.exit(f"benchmarks.{module} failed.")
    return lines[-count:]


def positions(options: argparse.Namespace) -> None:
    for line in last_lines(2, "positions"):
        row("Good moves in the test positions, under every renaming of the suits", line)


def blunders(options: argparse.Namespace) -> None:
    row("Medium's card plays that the coach costs at over half a point", *last_lines(1, "blunders"))


def team(options: argparse.Namespace) -> None:
    totals = duel.duel("team", options.games or duel.GAMES, options.seed, options.workers)
    row(duel.PARTS["team"], f"{totals.win_rate}, in {totals.games:,} games")
    row("Hard's mean CPU a decision, over 0.1's", totals.cpu)


def partner(options: argparse.Namespace) -> None:
    totals = duel.duel("partner", options.games or duel.GAMES, options.seed, options.workers)
    row(duel.PARTS["partner"], f"{totals.win_rate}, in {totals.games:,} games")


def levels(options: argparse.Namespace) -> None:
    games = options.games or LEVEL_GAMES
    for ours, theirs in ("hard", "medium"), ("medium", "easy"):
        result = simulate(ours, theirs, games, options.seed, workers=options.workers)
        row(
            f"{ours.title()} against {theirs.title()}", f"{rate(result)}, in {result.games:,} games"
        )


def tables(options: argparse.Namespace) -> None:
    label = "Tables of one person and three Hard bots, with the next turn within 1 s at p99"
    row(label, *last_lines(1, "load", "bots", "--first", 150))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (positions, blunders, team, partner, levels, tables)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts, metavar="PART")
    parser.add_argument("--games", type=int, help="for each row that plays games")
    parser.add_argument("--seed", type=int, default=duel.SEED)
    parser.add_argument("--workers", type=int, help="one for each core, unless given")
    chosen = parser.parse_args()
    if unknown := set(chosen.parts) - parts.keys():
        parser.error(f"There is no part {min(unknown)!r}. The parts are {', '.join(parts)}.")
    row("Measure", "Result")
    print("|---|---|")
    for name in chosen.parts:
        parts[name](chosen)
