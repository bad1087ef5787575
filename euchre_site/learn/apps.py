from django.apps import AppConfig


class LearnConfig(AppConfig):
    name = "euchre_site.learn"

    def ready(self) -> None:
        """Registers each part's personal data and receivers."""
        from euchre_site.learn import personal_data, tasks  # noqa: F401
