from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "euchre_site.daily"

    def ready(self) -> None:
        """Registers its personal data and its signal receivers."""
        from euchre_site.daily import personal_data, spoilers  # noqa: F401
