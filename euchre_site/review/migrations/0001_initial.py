import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("history", "0001_initial"),
        ("tables", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Review",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("queued_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("worked_at", models.DateTimeField(null=True)),
                ("progress", models.FloatField(default=0)),
                ("decisions", models.JSONField(null=True)),
                ("costs", models.JSONField(null=True)),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="review",
                        to="tables.match",
                    ),
                ),
                (
                    "upload",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="review",
                        to="history.upload",
                    ),
                ),
            ],
        ),
    ]
