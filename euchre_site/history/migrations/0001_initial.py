import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("tables", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Ledger",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("record", models.JSONField()),
                ("uploaded_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="uploads",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Appearance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("hands", models.PositiveIntegerField(default=0)),
                ("calls", models.PositiveIntegerField(default=0)),
                ("euchred", models.PositiveIntegerField(default=0)),
                ("marches", models.PositiveIntegerField(default=0)),
                ("loners", models.PositiveIntegerField(default=0)),
                ("lone_marches", models.PositiveIntegerField(default=0)),
                ("jacks", models.PositiveIntegerField(default=0)),
                ("aces", models.PositiveIntegerField(default=0)),
                ("rank_mean", models.FloatField(default=0)),
                ("rank_variance", models.FloatField(default=0)),
                ("seat", models.PositiveSmallIntegerField()),
                ("ended_at", models.DateTimeField()),
                ("public", models.BooleanField()),
                ("finished", models.BooleanField()),
                (
                    "result",
                    models.CharField(
                        blank=True,
                        choices=[("won", "Won"), ("lost", "Lost"), ("tied", "Tied")],
                        max_length=4,
                    ),
                ),
                ("score_for", models.PositiveSmallIntegerField()),
                ("score_against", models.PositiveSmallIntegerField()),
                ("absent", models.BooleanField()),
                (
                    "board",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("wins", "Wins"),
                            ("easy", "Wins over Easy bots"),
                            ("rating", "Rating"),
                        ],
                        max_length=6,
                    ),
                ),
                (
                    "partner_level",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=6,
                    ),
                ),
                (
                    "left_level",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=6,
                    ),
                ),
                (
                    "right_level",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=6,
                    ),
                ),
                ("rating_before", models.IntegerField(null=True)),
                ("rating_after", models.IntegerField(null=True)),
                (
                    "left",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
                        to="tables.match",
                    ),
                ),
                (
                    "partner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "right",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "-ended_at"], name="history"),
                    models.Index(
                        condition=models.Q(("rating_after__isnull", False)),
                        fields=["player", "-ended_at"],
                        name="rating_history",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "player"), name="appears_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("hands", models.PositiveIntegerField(default=0)),
                ("calls", models.PositiveIntegerField(default=0)),
                ("euchred", models.PositiveIntegerField(default=0)),
                ("marches", models.PositiveIntegerField(default=0)),
                ("loners", models.PositiveIntegerField(default=0)),
                ("lone_marches", models.PositiveIntegerField(default=0)),
                ("jacks", models.PositiveIntegerField(default=0)),
                ("aces", models.PositiveIntegerField(default=0)),
                ("rank_mean", models.FloatField(default=0)),
                ("rank_variance", models.FloatField(default=0)),
                (
                    "over",
                    models.CharField(
                        choices=[
                            ("everything", "Everything"),
                            ("partner", "Partner"),
                            ("opponent", "Opponent"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "level",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=6,
                    ),
                ),
                ("played", models.PositiveIntegerField(default=0)),
                ("won", models.PositiveIntegerField(default=0)),
                (
                    "other",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tallies",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["player", "over", "-played"], name="tallies")],
            },
        ),
    ]
