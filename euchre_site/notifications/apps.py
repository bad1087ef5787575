from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "euchre_site.notifications"

    def ready(self) -> None:
        """Registers its personal data and its receivers."""
        from euchre_site.notifications import awaited, personal_data, receivers  # noqa: F401
