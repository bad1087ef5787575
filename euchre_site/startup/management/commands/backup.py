from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django import db
from django.core.management.base import BaseCommand, CommandError

from euchre_site.startup import schema
from euchre_site.startup.schema import Schema


class Command(BaseCommand):
    help = "Copy the SQLite database to a new file. Play can go on meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if db.connection.vendor != "sqlite":
            raise CommandError("This site is on Postgres. Back it up with pg_dump.")
        if schema.found() is Schema.EMPTY:
            name = db.connection.settings_dict["NAME"]
            raise CommandError(f"{name} is empty. Run this as the site's user, with its settings.")
        try:
            # Private, since it holds password hashes and the cards of matches in play.
            file.touch(mode=0o600, exist_ok=False)
        except OSError as fault:
            raise CommandError(f"Can't make {file}: {fault.strerror}.") from None
        try:
            with db.connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(file)])
        except db.Error as fault:
            file.unlink()
            raise CommandError(f"Can't write {file}: {fault}.") from None
        self.stdout.write(f"Saved in {file}")
