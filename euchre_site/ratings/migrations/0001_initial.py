import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="rating",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("mu", models.FloatField(default=1500.0)),
                ("sigma", models.FloatField(default=100.0)),
                ("evidence", models.FloatField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "board",
                    models.CharField(
                        choices=[
                            ("wins", "Wins"),
                            ("easy", "Wins over Easy bots"),
                            ("rating", "Rating"),
                        ],
                        max_length=6,
                    ),
                ),
                (
                    "period",
                    models.CharField(
                        help_text="ALL_TIME, or a month in UTC as 2026-01.", max_length=7
                    ),
                ),
                ("played", models.PositiveIntegerField(default=0)),
                ("won", models.PositiveIntegerField(default=0)),
                ("rating", models.IntegerField(null=True)),
                ("provisional", models.BooleanField(default=False)),
                ("merit", models.BigIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["board", "period", "-merit", "player"], name="ranks")
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("board", "period", "player"), name="one_row_a_board"
                    )
                ],
            },
        ),
    ]
