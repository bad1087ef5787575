from django.apps import AppConfig


class HistoryConfig(AppConfig):
    name = "euchre_site.history"

    def ready(self) -> None:
        """Registers its personal data."""
        from euchre_site.history import personal_data  # noqa: F401
