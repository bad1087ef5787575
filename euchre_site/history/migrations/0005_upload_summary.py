"""Copies each upload's title, players and score out of its record."""

from typing import Any

from django.db import migrations, models


def summarize(apps: Any, schema_editor: Any) -> None:
    uploads = apps.get_model("history", "Upload").objects.using(schema_editor.connection.alias)
    # One at a time, since a record can be megabytes long.
    for id in list(uploads.values_list("id", flat=True)):
        record = uploads.get(id=id).record
        summary = {name: record.get(name, "") for name in ("title", "seats", "score")}
        uploads.filter(id=id).update(summary=summary)


class Migration(migrations.Migration):
    dependencies = [("history", "0004_keep_first_rules")]

    operations = [
        migrations.AddField("upload", "summary", models.JSONField(default=dict)),
        migrations.RunPython(summarize, migrations.RunPython.noop),
    ]
