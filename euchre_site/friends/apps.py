from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "euchre_site.friends"

    def ready(self) -> None:
        """Registers its personal data, and listens for blocks, presence and new sockets."""
        from euchre_site.friends import personal_data, receivers  # noqa: F401
