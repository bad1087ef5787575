"""Marks the attempts that release 0.1 had not scored."""

from typing import Any

from django.db import migrations


def forwards(apps: Any, schema_editor: Any) -> None:
    matches, markers = (
        apps.get_model("tables", name).objects.using(schema_editor.connection.alias)
        for name in ("Match", "PendingResult")
    )
    waiting = matches.filter(ended_at__isnull=False, kind="daily", attempt__total=None)
    ids = waiting.values_list("id", flat=True)
    markers.bulk_create(
        (markers.model(match_id=id, consumer="daily") for id in ids), batch_size=1000
    )


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial"), ("tables", "0003_kind_to_policy")]
    run_before = [("tables", "0004_drop_kind_and_counted")]

    operations = [migrations.RunPython(forwards)]
