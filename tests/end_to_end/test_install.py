"""Installed far from the checkout, with only its declared dependencies, the product is whole."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from tests.end_to_end.visitor import fetch_assets, press_play_now
from tests.support import programs
from tests.support.audit import movers, replay
from tests.support.client import Client, play
from tests.support.server import Server, clean_environment

ROOT = Path(__file__).parents[2]
LOCK = ROOT / "requirements.lock"


def run(*command, **env):
    done = subprocess.run(command, env=clean_environment() | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def uv(*arguments):
    try:
        run(find_uv_bin(), "--offline", *arguments)
    except AssertionError:
        # `make test` leaves every package in uv's cache, but another way of setting up may not.
        run(find_uv_bin(), *arguments)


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


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_plays_a_match_with_its_styles_and_scripts(source, tmp_path):
    venv = tmp_path / "venv"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, "--constraints", LOCK, source(tmp_path / "source"))
    run(venv / "bin" / "python", "-I", "-c", "from bots.hard import networks; networks.new()")

    with Server(program=venv / "bin" / "euchre") as server, Client(server.url) as ada:
        visitor, table_path = press_play_now(server.url)
        for path in "/", "/how-to-play/":
            assert any(asset.endswith(".css") for asset in fetch_assets(visitor, path))
        assert {Path(asset).suffix for asset in fetch_assets(visitor, table_path)} >= {
            ".css",
            ".js",
        }

        table = ada.connect(ada.make_table(["me", "easy", "hard", "medium"]))
        table.start()
        record = ada.record(play(table)["match"])
        assert "Traceback" not in server.log
    replay(record)
    person, easy, hard, medium = movers(record)
    assert (person, easy, medium) == ({"person"}, {"bot"}, {"bot"})
    # A new install's kernel is still compiling, and Medium plays for Hard until it is done.
    assert hard <= {"bot", "fallback"}


def test_the_lock_pins_every_dependency_at_a_version_that_the_project_accepts():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = [line for line in LOCK.read_text().splitlines() if not line.startswith("#")]
    pins = {}
    for pin in map(Requirement, lines):
        [exact] = pin.specifier
        pins.setdefault(canonicalize_name(pin.name), []).append(exact.version)
    for group in project["dependencies"], *project["optional-dependencies"].values():
        for wanted in map(Requirement, group):
            versions = pins.get(canonicalize_name(wanted.name))
            assert versions and all(each in wanted.specifier for each in versions), (
                f"{wanted} is not locked. Run `make lock`."
            )
