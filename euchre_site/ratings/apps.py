from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "euchre_site.ratings"

    def ready(self) -> None:
        """Registers its personal data and its signal receivers."""
        from euchre_site.ratings import personal_data, receivers  # noqa: F401
