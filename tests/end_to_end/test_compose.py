"""The commands in docker-compose.yml, run against local services because CI has no Docker."""

import os
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support.client import Client, finished, play
from tests.support.process import wait_until
from tests.support.server import EUCHRE, Server

SERVICES = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())[
    "services"
]


def is_healthy(service, server):
    _, *words = SERVICES[service]["healthcheck"]["test"]
    command = [word.replace(":8000", f":{server.port}") for word in words]
    path = f"{EUCHRE.parent}{os.pathsep}{os.environ['PATH']}"
    env = server.env | {"PATH": path, "no_proxy": "*"}
    return subprocess.run(command, env=env, cwd=server.folder, timeout=60).returncode == 0


@pytest.mark.parametrize("site", ["", "https://euchre.example"])
def test_the_health_checks_pass_while_the_site_can_host_a_match_and_fail_after(site):
    with Server(production=True, host="0.0.0.0", env={"EUCHRE_SITE_URL": site}) as server:
        assert is_healthy("web", server)
        wait_until(lambda: is_healthy("worker", server), "the worker to be healthy")
        with Client(server.url, host=site.removeprefix("https://")) as ada:
            table = ada.connect(ada.make_table(rules={"target": 1}))
            table.start()
            assert finished(play(table))
        server.kill()
        assert not is_healthy("web", server)
        assert not is_healthy("worker", server)
