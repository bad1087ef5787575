import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Outage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("began_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="PendingResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("consumer", models.CharField(max_length=32)),
            ],
        ),
        migrations.RenameModel(
            old_name="Pulse",
            new_name="LastSweep",
        ),
        migrations.RemoveConstraint(
            model_name="seat",
            name="one_seat_a_player",
        ),
        migrations.AddField(
            model_name="chatline",
            name="key",
            field=models.UUIDField(null=True, unique=True),
        ),
        migrations.AddField(
            model_name="match",
            name="origin",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="match",
            name="policy",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="match",
            name="recorded",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="match",
            name="result",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="bot_retried_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="details_revision",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="extended_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="origin",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="table",
            name="policy",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="table",
            name="recent_writes",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="table",
            name="revision",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="seq",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="starts_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="connection",
            name="revoked",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AlterField(
            model_name="match",
            name="ending",
            field=models.CharField(
                blank=True,
                choices=[
                    ("finished", "Finished"),
                    ("deserted", "Deserted"),
                    ("stopped", "Stopped"),
                ],
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="tenure",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tenures",
                to="tables.match",
            ),
        ),
        migrations.AddConstraint(
            model_name="tenure",
            constraint=models.UniqueConstraint(
                fields=("match", "first_hand", "position"), name="one_tenure_a_seat_a_hand"
            ),
        ),
        migrations.AddField(
            model_name="pendingresult",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="pending_results",
                to="tables.match",
            ),
        ),
        migrations.AddConstraint(
            model_name="pendingresult",
            constraint=models.UniqueConstraint(
                fields=("match", "consumer"), name="one_marker_a_consumer"
            ),
        ),
    ]
