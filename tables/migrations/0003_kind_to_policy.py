"""Gives each table for one the policy and origin that its `kind` stood for."""

from typing import Any

from django.db import migrations
from django.db.models import Count, OuterRef, Subquery
from django.db.models.functions import Coalesce

_FOR_ONE = {"watchable": False, "rematch": False, "fixed_seats": True, "counts": False}
_KINDS = {
    "daily": {
        "policy": {**_FOR_ONE, "hints": False, "duplicate": True},
        "origin": {"kind": "daily", "label": "Daily deals", "url": "/daily/"},
    },
    "practice": {
        "policy": {**_FOR_ONE, "recorded": False},
        "origin": {"kind": "practice", "label": "Second try", "url": "/"},
    },
}


def forwards(apps: Any, schema_editor: Any) -> None:
    tables, matches, moves = (
        apps.get_model("tables", name).objects.using(schema_editor.connection.alias)
        for name in ("Table", "Match", "Move")
    )
    for kind, fields in _KINDS.items():
        tables.filter(kind=kind).update(**fields)
        matches.filter(kind=kind).update(**fields, recorded=kind != "practice")
    made = moves.filter(match=OuterRef("match")).values("match").annotate(count=Count("seq"))
    tables.filter(match__isnull=False).update(seq=Coalesce(Subquery(made.values("count")), 0))


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_policy_and_revision")]

    operations = [migrations.RunPython(forwards)]
