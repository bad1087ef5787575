from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "euchre_site.moderation"

    def ready(self) -> None:
        """Registers its personal data."""
        from euchre_site.moderation import personal_data  # noqa: F401
