"""The matches that have been counted keep the rules and bot ratings of release 0.1."""

from typing import Any

from django.db import migrations
from django.db.models import Q

BOTS = {"easy": [1335.0, 1.0], "medium": [1500.0, 1.0], "hard": [1630.0, 1.0]}


def forwards(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    matches = apps.get_model("tables", "Match").objects.using(alias)
    countings = apps.get_model("history", "Counting").objects.using(alias)
    counted = matches.filter(Q(ending="finished") | Q(ending="deserted", rated=True), recorded=True)
    counted = counted.exclude(pending_results__consumer="history").order_by("ended_at", "id")
    countings.bulk_create(
        (
            countings.model(match_id=id, rules=1, bot_ratings=BOTS if rated else {})
            for id, rated in counted.values_list("id", "rated")
        ),
        batch_size=1000,
    )


class Migration(migrations.Migration):
    dependencies = [("history", "0003_counting")]

    operations = [migrations.RunPython(forwards)]
