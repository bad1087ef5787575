"""The `euchre` command. Each subcommand imports only what it needs, so each starts quickly."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from bots.lab import commands as lab
from euchre_site.startup.environment import BadSetting


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    os.environ["DJANGO_SETTINGS_MODULE"] = "euchre_site.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A terminal may know only ASCII.
    try:
        if argv and argv[0] == "manage":
            return _manage(argv[1:])
        options = _parser().parse_args(argv)
        status: int = options.run(options)
    except BadSetting as fault:
        print(f"euchre: {fault}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="euchre", description="Euchre Hall")
    parser.add_argument("--version", action="version", version=version("euchre-hall"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="migrate the database, then serve the site")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network join")
    serve.add_argument("--port", type=int, default=8000)
    serve.set_defaults(run=_serve)

    worker = commands.add_parser("worker", help="run the bots, when REDIS_URL is set")
    worker.set_defaults(run=_worker)

    verify = commands.add_parser("verify", help="replay a match record or an EGN file")
    verify.add_argument("file", metavar="FILE")
    verify.set_defaults(run=_verify)

    lab.add_to(commands)
    commands.add_parser("manage", help="run one of Django's commands")
    return parser


def _serve(options: argparse.Namespace) -> int:
    from euchre_site.startup.serve import serve

    serve(options.host, options.port)
    return 0


def _worker(options: argparse.Namespace) -> int:
    from euchre_site.startup.worker import work

    work()
    return 0


def _verify(options: argparse.Namespace) -> int:
    from euchre import BadRecord, files

    try:
        with Path(options.file).open("rb") as file:
            record = files.read(file.read(files.MAX_BYTES + 1))
    except (OSError, BadRecord) as fault:
        print(f"euchre: {fault}", file=sys.stderr)
        return 1
    match = record.match
    print("rules:", ", ".join(match.rules.in_words()) or "standard")
    print(f"hands: {len(match.scored)}{'' if match.over else ', and the match is not over'}")
    if record.unfinished_hand:
        print(f"left out: hand {len(match.scored) + 1}, which is unfinished")
    print(
        "deals:", "they follow from the secret" if record.shuffle else "no secret to check them by"
    )
    print("score {}-{}".format(*match.score))
    return 0


def _manage(argv: Sequence[str]) -> int:
    from euchre_site.startup.manage import manage

    manage(argv)
    return 0
