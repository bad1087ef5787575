"""Where the programs that some tests need are, and what to say when one is missing."""

import os
import shutil
from pathlib import Path

import pytest


def _find(*names):
    return next(filter(None, map(shutil.which, names)), None)


def postgres_folder():
    # Debian keeps the server's programs off the PATH, in a folder for each major version.
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"),
        key=lambda path: float(path.parts[-3]),
        reverse=True,
    )
    initdb = _find("initdb", *debian)
    return Path(initdb).resolve().parent if initdb else None


def redis_server():
    return _find("redis-server", "valkey-server")


def pgbouncer():
    return _find("pgbouncer", "/usr/sbin/pgbouncer")


def chromium():
    if chosen := os.environ.get("EUCHRE_TEST_CHROMIUM"):
        return _find(chosen)
    return _find(
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    )


def headless_shell():
    return None if os.environ.get("EUCHRE_TEST_CHROMIUM") else _find("chromium-headless-shell")


def require(found, package):
    """Skip the test unless its program was found."""
    if not found:
        pytest.skip(f"Install {package} to run this test (on Debian: apt install {package}).")
    return found
