"""Do the pages slow down as matches pile up? `python -m benchmarks.pages`

Each page is rendered in this process, on Postgres, at 10,000 matches and then at 100,000.
"""

import os
import tempfile
from statistics import median
from time import perf_counter

import django

from tests.support.services import Postgres

PAGES = {
    "History": "/history/",
    "History, filtered": "/history/?result=won&partner=3",
    "Profile": "/players/1/",
    "Leaderboard by wins": "/leaderboard/",
    "Leaderboard by rating, this month": "/leaderboard/?by=rating&period=month",
}


def measure() -> dict[str, tuple[int, float]]:
    """Each page's queries, and its median time in milliseconds."""
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from euchre_site.accounts.models import Player

    client = Client(SERVER_NAME="localhost")
    client.force_login(Player.objects.get(pk=1))
    figures = {}
    for name, path in PAGES.items():
        times = []
        for _ in range(40):
            began = perf_counter()
            assert client.get(path).status_code == 200
            times.append(perf_counter() - began)
        with CaptureQueriesContext(connection) as queries:
            client.get(path)
        figures[name] = len(queries), 1000 * median(times)
    return figures


def main() -> None:
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DATABASE_URL=postgres.url,
            EUCHRE_DATA_DIR=folder,
            DJANGO_SETTINGS_MODULE="euchre_site.settings",
        )
        django.setup()
        from benchmarks import archive
        from euchre_site.startup import services, static

        services.migrate()
        static.collect()
        archive.grow(0, 10_000)
        small = measure()
        archive.grow(10_000, 100_000)
        large = measure()
    print("| Page | Queries at 10,000 | At 100,000 | ms at 10,000 | At 100,000 | Ratio |")
    for name in PAGES:
        (few, quick), (many, slow) = small[name], large[name]
        print(f"| {name} | {few} | {many} | {quick:.1f} | {slow:.1f} | {slow / quick:.2f} |")


if __name__ == "__main__":
    main()
