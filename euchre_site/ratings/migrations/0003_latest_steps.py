"""Gives each rated player the step from which their next match is rated."""

from typing import Any

from django.db import migrations


def forwards(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    appearances = apps.get_model("history", "Appearance").objects.using(alias)
    ratings, steps, standings = (
        apps.get_model("ratings", name).objects.using(alias)
        for name in ("Rating", "RatingStep", "Standing")
    )
    on_board = set(standings.filter(board="rating").values_list("player", flat=True))
    for rating in ratings.all():
        rated = appearances.filter(player=rating.player_id, rating_after__isnull=False)
        if latest := rated.order_by("ended_at", "match").values("match__counting").last():
            steps.create(
                counting_id=latest["match__counting"],
                player_id=rating.player_id,
                mu=rating.mu,
                sigma=rating.sigma,
                evidence=rating.evidence,
                on_board=rating.player_id in on_board,
            )


class Migration(migrations.Migration):
    dependencies = [("ratings", "0002_rating_step"), ("history", "0004_keep_first_rules")]

    operations = [migrations.RunPython(forwards)]
