"""Gives each daily table that release 0.1 opened the day of its deals."""

from typing import Any

from django.db import migrations


def forwards(apps: Any, schema_editor: Any) -> None:
    tables, attempts = (
        apps.get_model(name).objects.using(schema_editor.connection.alias)
        for name in ("tables.Table", "daily.Attempt")
    )
    for table in tables.filter(origin__kind="daily").exclude(origin__has_key="key"):
        attempt = attempts.filter(match__table=table).first()
        day = attempt.day_id if attempt else table.created_at.date()
        table.origin |= {"key": str(day), "url": f"/daily/?day={day}"}
        table.save(update_fields=["origin"])


class Migration(migrations.Migration):
    dependencies = [("daily", "0002_mark_unscored"), ("tables", "0010_last_hand_and_latecomers")]

    operations = [migrations.RunPython(forwards, migrations.RunPython.noop)]
