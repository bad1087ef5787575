"""Whatever stops start-up is named in one line."""

import socket
import subprocess

import pytest

from tests.support.process import LOOPBACK, free_port
from tests.support.server import EUCHRE, clean_environment


@pytest.fixture
def complaint(tmp_path):
    def complaint(*arguments, **settings):
        done = subprocess.run(
            [EUCHRE, *map(str, arguments)],
            env=clean_environment() | {"EUCHRE_DATA_DIR": str(tmp_path / "data"), **settings},
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=60,
        )
        assert done.returncode > 0, done.stdout
        assert len(done.stdout.splitlines()) == 1, done.stdout
        return done.stdout

    return complaint


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "nonsense"),
        ("DATABASE_URL", f"postgres://{LOOPBACK}:port/euchre"),
        ("REDIS_URL", "nonsense"),
        ("REDIS_URL", f"redis://{LOOPBACK}/0?db=1"),
        ("REDIS_URL", f"rediss://{LOOPBACK}/0?ssl_ca_certs=missing.pem"),
        ("EUCHRE_SITE_URL", "euchre.example"),
        ("EUCHRE_RATE_LIMITS", "sometimes"),
    ],
)
def test_a_bad_setting_is_named(complaint, name, value):
    settings = {name: value, "EUCHRE_SECRET_KEY": "0123456789" * 6}
    assert name in complaint("serve", "--port", free_port(), **settings)


def test_a_data_folder_that_is_a_file_is_named(complaint, tmp_path):
    (tmp_path / "data").touch()
    assert "EUCHRE_DATA_DIR" in complaint("serve", "--port", free_port())


def test_redis_without_a_secret_key_asks_for_one(complaint):
    redis_url = f"redis://{LOOPBACK}:{free_port()}/0"
    assert "EUCHRE_SECRET_KEY" in complaint("serve", "--port", free_port(), REDIS_URL=redis_url)


def test_a_database_that_is_down_is_named_without_its_password(complaint):
    url = f"postgres://euchre:right-bower@{LOOPBACK}:{free_port()}/euchre"
    line = complaint("serve", "--port", free_port(), DATABASE_URL=url)
    assert "DATABASE_URL" in line
    assert "right-bower" not in line


def test_a_worker_without_redis_asks_for_it(complaint):
    assert "REDIS_URL" in complaint("worker")


def test_a_busy_port_is_named(complaint):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        assert str(port) in complaint("serve", "--port", port)
