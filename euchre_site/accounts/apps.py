from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "euchre_site.accounts"

    def ready(self) -> None:
        """Registers its personal data and its signal receivers."""
        from euchre_site.accounts import adapter, device_links, own_data  # noqa: F401
