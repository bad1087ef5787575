"""Whether the database is from this version, and what to tell the operator when it is not."""

import logging
import time
from datetime import timedelta
from enum import Enum, auto

from django import db
from django.apps import apps
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from euchre_site.startup.environment import BadSetting

logger = logging.getLogger(__name__)

_LOOK_AGAIN_SECONDS = 0.5
# A web process beats every second, and its clock may differ from this one's.
_BEAT_AWAITED_SECONDS = 2.5
_RECENT_BEAT = timedelta(minutes=1)


class Schema(Enum):
    EMPTY = auto()
    EARLIER = auto()
    CURRENT = auto()
    LATER = auto()


def found() -> Schema:
    loader = MigrationLoader(db.connection)
    applied, shipped = set(loader.applied_migrations), set(loader.disk_migrations)
    replaced = {key for each in loader.disk_migrations.values() for key in each.replaces}
    # A library may have been installed at another version, which says nothing about ours.
    libraries = {
        app.label
        for app in apps.get_app_configs()
        if not app.name.startswith(("euchre_site", "tables"))
    }
    if any(app not in libraries for app, _ in applied - shipped - replaced):
        return Schema.LATER
    if not applied:
        return Schema.EMPTY
    return Schema.EARLIER if shipped - applied else Schema.CURRENT


def refuse(*unusable: Schema) -> Schema:
    """Stop with a line that says what to do, if the database is one of these."""
    if (schema := found()) in unusable:
        raise BadSetting(_complaint(schema))
    return schema


def refuse_while_served() -> None:
    """An earlier version would go on writing moves in its own form, which ruins their matches."""
    from tables.models import Process  # This module is imported before Django is set up.

    if Process._meta.db_table not in db.connection.introspection.table_names():
        return
    recent = Process.objects.filter(beat_at__gt=timezone.now() - _RECENT_BEAT)
    if before := set(recent.values_list("beat_at")):
        time.sleep(_BEAT_AWAITED_SECONDS)
        if set(recent.values_list("beat_at")) - before:
            raise BadSetting(
                "An earlier version is still serving this database. Stop every `euchre serve` "
                "and `euchre worker`, and then start this one."
            )


def wait_until_current() -> None:
    """For a worker, which may be started before the web process has migrated the database."""
    if (schema := refuse(Schema.LATER)) is not Schema.CURRENT:
        logger.warning("%s The worker waits until then.", _complaint(schema))
    while schema is not Schema.CURRENT:
        time.sleep(_LOOK_AGAIN_SECONDS)
        schema = refuse(Schema.LATER)
    db.connection.close()


def _complaint(schema: Schema) -> str:
    advice = {
        Schema.EMPTY: "is empty. If it is the site's, start `euchre serve`, which sets it up.",
        Schema.EARLIER: "is from an earlier version. Start this version's `euchre serve`, "
        "which migrates it.",
        Schema.LATER: "is from a later version. Install that version again, or restore a backup "
        "from before the upgrade.",
    }
    return f"The database {db.connection.settings_dict['NAME']} {advice[schema]}"
