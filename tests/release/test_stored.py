"""What each release stored still opens whole. The fixtures are never edited."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import call_command

from euchre import files
from tests.release.capture import PASSWORD, Visitor
from tests.support.client import Client, finished, play
from tests.support.server import Server

each_release = pytest.mark.parametrize(
    "folder", sorted(Path(__file__).with_name("stored").iterdir()), ids=lambda folder: folder.name
)


def holds(now, then):
    """Whether everything that was there still is. Fields may have been added."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@each_release
def test_exported_records_open_whole(folder):
    records = sorted(folder.glob("*.json"))
    assert records
    for file in records:
        record = files.read(file.read_bytes())
        assert holds(record.to_json(), json.loads(file.read_bytes()))
        notation = files.read(file.with_suffix(".egn").read_bytes()).match
        assert [hand.moves for hand in notation.scored] == [
            hand.moves for hand in record.match.scored
        ]


@each_release
def test_the_database_opens_whole_and_its_match_in_play_can_be_finished(folder):
    expected = json.loads(gzip.decompress((folder / "expected.json.gz").read_bytes()))
    server = Server()
    (server.folder / "data").mkdir()
    with closing(sqlite3.connect(server.folder / "data" / "euchre.sqlite3")) as database:
        database.executescript(gzip.decompress((folder / "database.sql.gz").read_bytes()).decode())
    with server, Client(server.url, None) as zoe, Client(server.url, None) as friend:
        for client, token in zip((zoe, friend), expected["tokens"], strict=True):
            client.headers["Authorization"] = f"Bearer {token}"
        for path, answer in expected["answers"].items():
            assert holds(zoe.expect(200, "GET", path), answer), path
        assert (
            "The day’s board"
            in Visitor(server.url)
            .submit(
                f"/account/login/?next=/daily/?day={expected['day']}",
                login="Zoë",
                password=PASSWORD,
            )
            .text
        )
        sockets = [client.connect(expected["table"]) for client in (zoe, friend)]
        assert holds(sockets[0].view, expected["view"])
        assert finished(play(*sockets))


@pytest.mark.django_db
def test_the_migrations_match_the_models():
    call_command("makemigrations", "--check", "--dry-run")
