from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0009_invited_and_times_opened"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="last_hand",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="tenure",
            name="present_from",
            field=models.PositiveSmallIntegerField(db_default=0, null=True),
        ),
    ]
