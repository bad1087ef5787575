from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tables", "0003_kind_to_policy")]

    operations = [
        migrations.RemoveIndex(
            model_name="match",
            name="uncounted",
        ),
        migrations.RemoveField(
            model_name="match",
            name="counted",
        ),
        migrations.RemoveField(
            model_name="match",
            name="kind",
        ),
        migrations.RemoveField(
            model_name="table",
            name="kind",
        ),
    ]
