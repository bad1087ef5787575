"""Counting a release's matches again changes nothing that it stored, though the bots differ."""

import gzip
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.release.restore import STORED

ON_SQLITE = [folder for folder in sorted(STORED.iterdir()) if not folder.name.endswith("-postgres")]
COUNTED = ["history_appearance", "history_tally", "ratings_rating", "ratings_standing"]
JUDGED_BY_BOTS = ["review_review", "daily_day", "daily_attempt"]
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
import bots, tables
from euchre.shuffle import Shuffle
from euchre_site.daily import services as daily, tasks as daily_tasks
from euchre_site.daily.models import RULES, Attempt
from euchre_site.review import judging, tasks as review_tasks
from euchre_site.review.models import Review
bots.choose = lambda level, view, seed=None: view.legal[0]
judging.decisions = None
call_command("rebuild_statistics")
for review in Review.objects.all():
    review_tasks.work_out(str(review.id))
daily.score_finished()
for attempt in Attempt.objects.all():
    daily_tasks.set_par(str(attempt.day))
    # Whoever plays later that day is dealt what this player was.
    later = [Shuffle(attempt.day.secret).deal(RULES, number) for number in range(8)]
    assert [hand.deal for hand in tables.replay(attempt.match).hands] == later
"""


def books(database, columns):
    return {
        table: sorted(database.execute(f"SELECT {names} FROM {table}"), key=str)
        for table, names in columns.items()
    }


@pytest.mark.parametrize("folder", ON_SQLITE, ids=lambda folder: folder.name)
def test_rebuilding_changes_no_rating_statistic_review_or_daily_result(folder, tmp_path):
    with closing(sqlite3.connect(tmp_path / "euchre.sqlite3")) as database:
        database.executescript(gzip.decompress((folder / "database.sql.gz").read_bytes()).decode())
        listing = "SELECT group_concat('[' || name || ']') FROM pragma_table_info(?)"
        listing += " WHERE name != 'id'"
        kept = [*COUNTED, *JUDGED_BY_BOTS]
        columns = {table: database.execute(listing, [table]).fetchone()[0] for table in kept}
        before = books(database, columns)
        assert all(before.values())
        settings = {"DJANGO_SETTINGS_MODULE": "euchre_site.settings", "EUCHRE_DATA_DIR": tmp_path}
        environment = {"PATH": os.environ["PATH"], **settings}
        subprocess.run([sys.executable, "-c", REBUILD], env=environment, check=True, timeout=120)
        assert books(database, columns) == before
