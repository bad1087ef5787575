from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0008_lock_stalls_and_kept_seats")]

    operations = [
        migrations.AddField(
            model_name="chatline",
            name="times_opened",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="invited",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="table",
            name="times_opened",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
