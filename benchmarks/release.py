"""Release 0.1 of the bots, taken from git history and run in an environment of its own."""

import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

COMMIT = "29e7bb1"
FOLDER = user_cache_path("euchre-hall") / f"release-{COMMIT}"
PYTHON = FOLDER / ".venv" / "bin" / "python"
_PACKAGES = "numba", "numpy", "filelock", "platformdirs", "tqdm"

# It follows each match with its own copy of the rules, so only cards and moves cross the pipe.
_PLAYER = """
import json, sys, time
import bots
from euchre import Deal, Match

bots.warm_up()
print("null", flush=True)
for line in sys.stdin:
    news, seed = json.loads(line)
    for item in news:
        if item is None:
            match = Match()
        elif isinstance(item, str):
            match = match.apply(item)
        else:
            match = match.deal(Deal.from_pack(*item))
    view = match.view(match.turn)
    began = time.process_time()
    move = bots.choose("hard", view, seed)
    spent = time.process_time() - began
    print(json.dumps([str(move), spent]), flush=True)
"""


def install() -> None:
    """Unpack the release, and install the versions of its own lock file. This happens once."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    with FileLock(FOLDER / "lock"):
        if (done := FOLDER / "installed").exists():
            return
        print(f"Installing release 0.1 in {FOLDER}", file=sys.stderr, flush=True)
        archive = ["git", "archive", COMMIT, "bots", "euchre", "requirements.lock"]
        packed = subprocess.check_output(archive, cwd=Path(__file__).parents[1])
        with tarfile.open(fileobj=io.BytesIO(packed)) as files:
            files.extractall(FOLDER, filter="data")
        uv = [sys.executable, "-m", "uv", "--quiet"]
        for step in (
            ["venv", "--clear", "--python", sys.executable],
            ["pip", "install", "--python", PYTHON, "-c", "requirements.lock", *_PACKAGES],
        ):
            subprocess.run([*uv, *step], cwd=FOLDER, check=True)
        done.touch()


class OldHard:
    """The release's Hard, in a child process that ends with this one."""

    def __init__(self) -> None:
        install()
        self.news: list[Any] = []
        """What it has yet to be told: None for a new match, a pack and its dealer, or a move."""
        self._child = subprocess.Popen(
            [PYTHON, "-E", "-c", _PLAYER],
            cwd=FOLDER,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._answer()

    def choose(self, seed: int) -> tuple[str, float]:
        """Its move for the seat on turn, and the CPU seconds that it thought for."""
        print(json.dumps([self.news, seed]), file=self._child.stdin, flush=True)
        self.news.clear()
        return self._answer()

    def _answer(self) -> Any:
        if not (line := self._child.stdout.readline()):
            raise RuntimeError(f"Release 0.1 stopped. Remove {FOLDER} to install it afresh.")
        return json.loads(line)
