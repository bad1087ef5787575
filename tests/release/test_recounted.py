"""Counting a release's matches again changes nothing that it counted."""

import gzip
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

from tests.release.test_stored import each_release

COUNTED = ["history_appearance", "history_tally", "ratings_rating", "ratings_standing"]
REBUILD = """
import django
from django.core.management import call_command
django.setup()
call_command("migrate", verbosity=0)
from euchre_site.history.models import Appearance, Tally
from euchre_site.ratings import engine
from euchre_site.ratings.models import Rating, Standing
engine.BOTS.update(easy=engine.Skill(1, 1), medium=engine.Skill(2, 1), hard=engine.Skill(3, 1))
for model in Appearance, Tally, Rating, Standing:
    model.objects.all().delete()
call_command("rebuild_statistics")
"""


def books(database, columns):
    return {
        table: sorted(database.execute(f"SELECT {names} FROM {table}"), key=str)
        for table, names in columns.items()
    }


@each_release
def test_rebuilding_changes_no_rating_board_or_statistic(folder, tmp_path):
    with closing(sqlite3.connect(tmp_path / "euchre.sqlite3")) as database:
        database.executescript(gzip.decompress((folder / "database.sql.gz").read_bytes()).decode())
        listing = "SELECT group_concat('[' || name || ']') FROM pragma_table_info(?)"
        listing += " WHERE name != 'id'"
        columns = {table: database.execute(listing, [table]).fetchone()[0] for table in COUNTED}
        before = books(database, columns)
        assert all(before.values())
        settings = {"DJANGO_SETTINGS_MODULE": "euchre_site.settings", "EUCHRE_DATA_DIR": tmp_path}
        environment = {"PATH": os.environ["PATH"], **settings}
        subprocess.run([sys.executable, "-c", REBUILD], env=environment, check=True, timeout=120)
        assert books(database, columns) == before
