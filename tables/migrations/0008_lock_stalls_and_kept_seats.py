import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0007_faces_and_calls"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="awaited",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="claimant_away_since",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="kept_for",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="kept_seats",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="clock_with_company",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="hints_taken",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="table",
            name="locked",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="table",
            name="nudged",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="stalled",
            field=models.BooleanField(default=False),
        ),
    ]
