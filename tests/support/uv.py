"""Runs uv from its cache where that is enough, which spares many trips to the index."""

import subprocess

from uv import find_uv_bin

from tests.support.process import clean_environment


def uv(*arguments, **env):
    """What it printed."""
    for options in ["--offline"], []:
        command = [find_uv_bin(), *options, *arguments]
        done = subprocess.run(
            command, env=clean_environment() | env, capture_output=True, text=True
        )
        if done.returncode == 0:
            return done.stdout
    raise AssertionError(done.stderr)
