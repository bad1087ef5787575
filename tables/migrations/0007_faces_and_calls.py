from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0006_site_clock_and_watchers"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="bot_name",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddField(
            model_name="table",
            name="call_url",
            field=models.CharField(blank=True, max_length=500),
        ),
        migrations.AddField(
            model_name="tenure",
            name="bot_name",
            field=models.CharField(blank=True, max_length=20),
        ),
    ]
