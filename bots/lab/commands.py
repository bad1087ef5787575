"""`euchre simulate`, `fit`, `train` and `puzzles`. The kernel is loaded only to run one."""

import argparse
import json
import sys
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from euchre import Rules


class _Refused(Exception):
    pass


def add_to(commands: Any) -> None:
    simulate = commands.add_parser("simulate", help="play one strategy's team against another's")
    simulate.add_argument("ours", metavar="A", help="a strategy, or two partners as A+C")
    simulate.add_argument("theirs", metavar="B")
    simulate.add_argument("--games", type=int, default=1000)
    simulate.add_argument("--seed", type=int, default=0)
    simulate.add_argument("--rules", default="{}", metavar="JSON")
    simulate.add_argument("--workers", type=int, help="by default, one for each core")
    simulate.add_argument("--json", action="store_true")
    simulate.add_argument("--plot", type=Path, nargs="?", const="simulation.png", metavar="FILE")
    simulate.add_argument(
        "--export", type=Path, metavar="FILE", help="every bid, as .csv or .parquet"
    )
    simulate.set_defaults(run=_in_one_line(_simulate))

    for name, run, what in (
        ("fit", _fit, "Medium's thresholds"),
        ("train", _train, "Hard's networks"),
    ):
        command = commands.add_parser(name, help=f"{name} {what} again")
        command.add_argument("--seed", type=int, default=1)
        command.add_argument("--deals", type=int, help="fewer are quicker, and rougher")
        command.add_argument("--output", type=Path, help="by default, replaces the package's own")
        command.set_defaults(run=_in_one_line(run))

    puzzles = commands.add_parser("puzzles", help="mine the puzzles again")
    puzzles.add_argument("--seed", type=int, default=1)
    puzzles.add_argument("--output", type=Path, help="by default, replaces the package's own")
    work = puzzles.add_mutually_exclusive_group()
    work.add_argument("--deals", type=int, help="fewer are quicker, and give fewer puzzles")
    work.add_argument(
        "--reasons", action="store_true", help="keep the package's puzzles, and explain them again"
    )
    puzzles.set_defaults(run=_in_one_line(_puzzles))


def _in_one_line(run: Callable[[argparse.Namespace], None]) -> Callable[[argparse.Namespace], int]:
    def guarded(options: argparse.Namespace) -> int:
        try:
            for name in ("games", "workers", "deals"):
                if (number := getattr(options, name, None)) is not None and not 0 < number <= 10**8:
                    raise _Refused(f"--{name} must be from 1 to 100000000, not {number}.")
            for name in ("plot", "export", "output"):
                if (file := getattr(options, name, None)) and not file.parent.is_dir():
                    raise _Refused(f"--{name}: there is no folder {file.parent}.")
            run(options)
        except (_Refused, OSError) as fault:
            print(f"euchre: {fault}", file=sys.stderr)
            return 1
        return 0

    return guarded


def _rules(text: str) -> Rules:
    try:
        return Rules.parse(json.loads(text))
    except (ValueError, RecursionError) as fault:
        listed = f" The rules are {', '.join(option.name for option in fields(Rules))}."
        said = (
            "it must be a JSON object." if isinstance(fault, json.JSONDecodeError) else str(fault)
        )
        raise _Refused(f"--rules: {said.removesuffix(listed)}{listed}") from None


def _check_file(flag: str, file: Path | None, needs: dict[str, str]) -> None:
    if file and file.suffix not in needs:
        raise _Refused(f"{flag} must end in {' or '.join(needs)}.")
    if file and not find_spec(library := needs[file.suffix]):
        raise _Refused(f"{flag} needs {library}. Install it, or this package's `lab` extra.")


def _simulate(options: argparse.Namespace) -> None:
    rules, teams = _rules(options.rules), (options.ours, options.theirs)
    _check_file("--plot", options.plot, dict.fromkeys((".png", ".svg", ".pdf"), "matplotlib"))
    _check_file("--export", options.export, {".csv": "csv", ".parquet": "pyarrow"})
    from bots.lab import report, strategies
    from bots.lab.simulate import simulate

    try:
        for team in teams:
            strategies.partners(team)
        with report.exporter(options.export) if options.export else nullcontext() as export:
            result = simulate(*teams, options.games, options.seed, rules, options.workers, export)
    except strategies.BadStrategy as fault:
        raise _Refused(fault) from None
    print(json.dumps(report.as_json(result)) if options.json else report.as_text(result, teams))
    if options.plot:
        report.plot(result, teams, options.plot)


def _fit(options: argparse.Namespace) -> None:
    from bots.lab import fit
    from bots.medium.point_count import FITTED

    output = options.output or FITTED
    print(fit.fit(options.seed % 2**62, output, max(options.deals or fit.DEALS, 20)))
    print(f"Saved in {output}")


def _train(options: argparse.Namespace) -> None:
    from bots.hard.networks import WEIGHTS
    from bots.lab import train

    output = options.output or WEIGHTS
    train.train(options.seed % 2**62, output, options.deals or train.DEALS)
    print(f"Saved in {output}")


def _puzzles(options: argparse.Namespace) -> None:
    import bots
    from bots import puzzles

    bots.warm_up()
    from bots.lab.puzzles import mining

    if options.reasons:
        found, report = mining.explain_again(puzzles.read(puzzles.SHIPPED))
    else:
        found, report = mining.mine(options.seed, options.deals or mining.DEALS)
    if not found:
        raise _Refused("No puzzle was found, so nothing was saved. Try more --deals.")
    output = options.output or puzzles.SHIPPED
    puzzles.write(found, output)
    print(f"{report}\nSaved in {output}")
