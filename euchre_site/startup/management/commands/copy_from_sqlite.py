from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any

from django import db
from django.apps import apps
from django.core.management.base import BaseCommand, CommandError
from django.core.management.color import no_style
from django.db import transaction
from django.db.migrations.recorder import MigrationRecorder

from euchre_site.accounts.models import Player
from euchre_site.startup import services

_SOURCE = "source"
_BATCH_SIZE = 2000


class Command(BaseCommand):
    # Django's dumpdata would do, but that it rounds every time to the millisecond.
    help = "Copy a whole site from its SQLite file into the empty database at DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(f"There is no file {file}.")
        source = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(file), "OPTIONS": {}}
        db.connections.settings[_SOURCE] = {**db.connections.settings["default"], **source}
        services.migrate()
        if Player.objects.exists():
            raise CommandError("The database at DATABASE_URL has players. Name an empty one.")
        try:
            theirs, ours = (
                set(MigrationRecorder(db.connections[alias]).applied_migrations())
                for alias in (_SOURCE, "default")
            )
        except db.DatabaseError as fault:
            raise CommandError(f"{file} can't be read: {fault}.") from None
        if theirs != ours:
            raise CommandError(f"{file} is not from this version. Serve it with this one first.")
        self.stdout.write(f"Copied {self._copy():,} rows.")

    @transaction.atomic
    def _copy(self) -> int:
        models, ops, copied = apps.get_models(include_auto_created=True), db.connection.ops, 0
        if db.connection.vendor == "postgresql":
            db.connection.cursor().execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        ops.execute_sql_flush(ops.sql_flush(no_style(), [model._meta.db_table for model in models]))
        for model in models:
            rows = model._base_manager.using(_SOURCE).iterator(_BATCH_SIZE)
            while batch := list(islice(rows, _BATCH_SIZE)):
                model._base_manager.bulk_create(batch)
                copied += len(batch)
        with db.connection.cursor() as cursor:
            for statement in ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
        return copied
