"""Redis as hosts really have it: behind TLS, shared between sites, and away at start-up."""

import json
import shutil
import signal
import subprocess
import sys

import pytest

from tests.support import programs
from tests.support.client import Client, finished, play
from tests.support.process import LOOPBACK, wait_until
from tests.support.server import EUCHRE, Server, clean_environment
from tests.support.services import Redis

# Each client is made as the product makes it, and says whether Redis took its command.
CLIENTS = """
import asyncio, json, django
django.setup()
from channels.layers import get_channel_layer
from euchre_site.celery import app
from euchre_site.startup import services
from tables.infra import limits, locks

def broker():
    with app.connection_for_write() as connection:
        connection.ensure_connection(max_retries=0)
        connection.default_channel.client.ping()

clients = {
    "start-up": services._check_redis,
    "broker": broker,
    "channel layer": lambda: asyncio.run(get_channel_layer().group_send("room", {"type": "x"})),
    "locks": lambda: locks._locks()._redis.ping(),
    "limits": lambda: limits._limiter().storage.get("key"),
}
said = {}
for name, use in clients.items():
    try:
        use()
        said[name] = "ok"
    except Exception as fault:
        said[name] = f"{fault} {fault.__context__}"
print(json.dumps(said))
"""


def run(command, url, folder):
    env = clean_environment() | {
        "DJANGO_SETTINGS_MODULE": "euchre_site.settings",
        "EUCHRE_DATA_DIR": str(folder),
        "EUCHRE_SECRET_KEY": "only for tests",
        "REDIS_URL": url,
    }
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=90)


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    """A Redis whose certificate is its own authority, and is good for 127.0.0.1 alone."""
    folder = tmp_path_factory.mktemp("tls")
    certificate, key = folder / "the certificate.pem", folder / "key.pem"
    make = [programs.require(shutil.which("openssl"), "openssl"), "req", "-x509", "-nodes"]
    make += ["-newkey", "rsa:2048", "-subj", "/CN=Redis", "-out", certificate, "-keyout", key]
    subprocess.run([*make, "-addext", f"subjectAltName=IP:{LOOPBACK}"], check=True)
    redis = Redis()
    redis.command += ["--port", "0", "--tls-port", str(redis.port), "--tls-auth-clients", "no"]
    redis.command += ["--tls-cert-file", str(certificate), "--tls-key-file", str(key)]
    with redis:
        yield redis.port, certificate


@pytest.mark.parametrize(
    ("host", "trusted", "answer"),
    [
        (LOOPBACK, True, "ok"),
        (LOOPBACK, False, "certificate verify failed: self"),
        ("localhost", True, "Hostname mismatch"),
    ],
)
def test_every_client_checks_the_certificate_and_its_host(tls, tmp_path, host, trusted, answer):
    port, certificate = tls
    url = f"rediss://{host}:{port}/0" + (f"?ssl_ca_certs={certificate}" if trusted else "")
    done = run([sys.executable, "-c", CLIENTS], url, tmp_path)
    assert done.returncode == 0, done.stderr
    for client, said in json.loads(done.stdout).items():
        assert said == "ok" if answer == "ok" else answer in said, (client, said)


def test_sites_on_two_databases_of_one_redis_do_not_hear_each_other(tmp_path):
    send = "import asyncio, channels.layers as c; "
    send += "asyncio.run(c.get_channel_layer().group_send('lobby', {'type': 'x'}))"
    with Redis() as redis, redis.connect().pubsub() as listener:
        listener.psubscribe("*lobby")
        assert listener.get_message(timeout=10)["type"] == "psubscribe"
        channels = []
        for database in ("", "/0", "/1"):
            url = redis.url.removesuffix("/0") + database
            assert run([sys.executable, "-c", send], url, tmp_path).returncode == 0
            channels.append(listener.get_message(timeout=10)["channel"])
    assert channels[0] == channels[1] != channels[2]


def test_a_wrong_password_stops_start_up(tmp_path):
    redis = Redis()
    redis.command += ["--requirepass", "right-bower"]
    with redis:
        done = run([EUCHRE, "worker"], redis.url.replace("//", "//:left-bower@"), tmp_path)
    assert done.returncode == 1
    assert "REDIS_URL" in done.stderr and "bower" not in done.stderr


@pytest.mark.parametrize("trouble", ["down", "frozen"])
def test_the_site_starts_without_redis_and_the_worker_joins_when_it_is_back(trouble):
    server = Server(production=True)
    if trouble == "down":
        server.redis.stop()
    else:
        server.redis.send_signal(signal.SIGSTOP)
    with server:
        try:
            assert all("Redis does not answer" in each.log for each in server.processes)
        finally:
            if trouble == "down":
                server.redis.start()
            else:
                server.redis.send_signal(signal.SIGCONT)
        with server.redis.connect() as redis:
            wait_until(
                lambda: any(each["cmd"] == "brpop" for each in redis.client_list()),
                "the worker to poll",
            )
        with Client(server.url) as ada:
            table = ada.connect(ada.make_table(rules={"target": 1}))
            table.start()
            assert finished(play(table))
