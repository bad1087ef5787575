from django.apps import AppConfig

import tables


class HistoryConfig(AppConfig):
    name = "euchre_site.history"

    def ready(self) -> None:
        """Registers its personal data, and asks for every match's result."""
        from euchre_site.history import ledger, personal_data  # noqa: F401

        tables.register_consumer(ledger.CONSUMER)
