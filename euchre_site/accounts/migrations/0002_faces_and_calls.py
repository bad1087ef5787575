from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="face",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
    ]
