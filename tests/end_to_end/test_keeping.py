"""Backups, and the move from SQLite to Postgres, by the commands that the docs give."""

import re
import shutil
import subprocess

import pytest

from tests.support.client import Client, finished, play
from tests.support.server import Server


class Life:
    """A player with one finished match, and another in play."""

    def __init__(self, server):
        self.ada = Client(server.url, "Zoë 🃏")
        self.code = self.ada.make_table(rules={"target": 2})
        table = self.ada.connect(self.code)
        self.match = table.start()["match"]
        play(table)
        table.send("chat", text="Again?")
        while finished(table.state):
            table.send("start")
            ended = table.state["match"]
            table.wait_for(lambda state, ended=ended: state["match"] != ended)
            play(table, until=lambda state: True)
        self.before = self.seen_at(server)
        self.ada.close()

    def seen_at(self, server):
        self.ada.url = server.url
        table = self.ada.connect(self.code)
        history = self.ada.expect(200, "GET", "/api/v1/matches/")
        return table.view, table.receive("chat"), history, self.ada.record(self.match)

    def check(self, server):
        with self.ada:
            assert self.seen_at(server) == self.before
            assert finished(play(self.ada.connect(self.code)))
            assert Client(server.url).player["id"] > self.ada.player["id"]


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    file = tmp_path_factory.mktemp("backup") / "copy.sqlite3"
    with Server() as server:
        life = Life(server)
        assert server.manage("backup", file).returncode == 0
        assert "File exists" in server.manage("backup", file).stderr
    return life, file


def test_a_sqlite_backup_is_restored_by_putting_it_in_the_data_folder(backup):
    life, file = backup
    server = Server()
    (server.folder / "data").mkdir()
    shutil.copy(file, server.folder / "data" / "euchre.sqlite3")
    with server:
        life.check(server)


def test_a_site_moves_to_postgres_whole_and_is_then_dumped_and_restored(backup, tmp_path):
    life, file = backup
    moved, restored = Server(production=True, fresh=True), Server(production=True, fresh=True)
    try:
        assert re.match(
            r"Copied \d+ rows", (done := moved.manage("copy_from_sqlite", file)).stdout
        ), done.stderr
        assert "has players" in moved.manage("copy_from_sqlite", file).stderr
        tools, dump = moved.postgres.programs, tmp_path / "site.dump"
        subprocess.run([tools / "pg_dump", "-Fc", "-f", dump, moved.postgres.url], check=True)
        subprocess.run(
            [tools / "pg_restore", "--no-owner", "-d", restored.postgres.url, dump], check=True
        )
        life.check(restored.start())
    finally:
        moved.close()
        restored.close()
