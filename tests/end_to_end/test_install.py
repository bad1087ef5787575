"""Installed far from the checkout, with only its declared dependencies, the product is whole."""

import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.end_to_end.visitor import fetch_assets, press_play_now
from tests.support import programs
from tests.support.audit import movers, replay
from tests.support.client import Client, play
from tests.support.server import Server, clean_environment
from tests.support.uv import uv

ROOT = Path(__file__).parents[2]
LOCK = ROOT / "requirements.lock"


def run(*command):
    done = subprocess.run(command, env=clean_environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def wheel(folder):
    uv("build", "--wheel", "--python", sys.executable, "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A new repository of the files as they stand, so that uncommitted work is tested too."""
    git = programs.require(shutil.which("git"), "git")
    # In a git hook, GIT_ variables would point these commands at the real repository.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env["GIT_CONFIG_GLOBAL"] = os.devnull
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    copy = [git, *author, "--git-dir", folder / ".git", "--work-tree", ROOT]
    init = [git, "init", "--quiet", folder]
    for command in init, [*copy, "add", "--all"], [*copy, "commit", "--message", "Copy"]:
        subprocess.run(command, env=env, cwd=ROOT, stdout=subprocess.DEVNULL, check=True)
    return f"git+{folder.as_uri()}"


def install(source, folder, *options):
    venv = folder / "venv"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, *options, source(folder / "source"))
    return venv


def product_files(venv):
    """Each file that came from the package, with its hash. The metadata lists the dependencies."""
    [record] = venv.glob("lib/*/site-packages/euchre_hall-*.dist-info/RECORD")
    files = {name: digest for name, digest, _ in csv.reader(record.read_text().splitlines())}
    # These name the place that it came from or went to.
    placed = "/bin/euchre", "/direct_url.json", "/uv_cache.json", "/uv_build.json"
    return {name: digest for name, digest in files.items() if not name.endswith(placed)}


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    return install(git_url, tmp_path_factory.mktemp("from-git"), "--constraints", LOCK)


def test_a_wheel_installs_the_same_files_as_a_git_url(venv, tmp_path):
    files = product_files(venv)
    assert "euchre_site/cli.py" in files
    assert product_files(install(wheel, tmp_path, "--no-deps")) == files


def test_an_installed_copy_plays_a_match_with_its_styles_and_scripts(venv):
    run(venv / "bin" / "python", "-I", "-c", "from bots.hard import networks; networks.new()")
    run(venv / "bin" / "python", "-I", "-c", "from bots import puzzles; assert puzzles.shipped()")

    with Server(program=venv / "bin" / "euchre") as server, Client(server.url) as ada:
        visitor, table_path = press_play_now(server.url)
        for path in "/", "/how-to-play/":
            assert any(asset.endswith(".css") for asset in fetch_assets(visitor, path))
        assert {Path(asset).suffix for asset in fetch_assets(visitor, table_path)} >= {
            ".css",
            ".js",
        }

        table = ada.connect(ada.make_table(["me", "easy", "hard", "medium"], rules={"hands": 4}))
        table.start()
        record = ada.record(play(table)["match"])
        assert "Traceback" not in server.log
    replay(record)
    person, easy, hard, medium = movers(record)
    assert (person, easy, medium) == ({"person"}, {"bot"}, {"bot"})
    # A new install's kernel is still compiling, and Medium plays for Hard until it is done.
    assert hard <= {"bot", "fallback"}
