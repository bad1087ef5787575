import datetime

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0005_set_results_aside"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="lastsweep",
            name="skew",
            field=models.DurationField(default=datetime.timedelta),
        ),
        migrations.AddField(
            model_name="table",
            name="worker_missed",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="connection",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="connections",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
