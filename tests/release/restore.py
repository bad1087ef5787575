"""Gives today's code what a release left behind."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

from tests.support.server import Server

STORED = Path(__file__).with_name("stored")


def expected_of(folder):
    return json.loads(gzip.decompress((folder / "expected.json.gz").read_bytes()))


def server_with(folder):
    """A server that has not been started yet, with that release's database."""
    dump = gzip.decompress((folder / "database.sql.gz").read_bytes()).decode()
    server = Server(production=folder.name.endswith("-postgres"))
    (server.folder / "data").mkdir()
    if server.postgres:
        with psycopg.connect(server.postgres.url) as database:
            database.execute(f"DROP SCHEMA public CASCADE; CREATE SCHEMA public; {dump}")
    else:
        with closing(sqlite3.connect(server.folder / "data" / "euchre.sqlite3")) as database:
            database.executescript(dump)
    return server
