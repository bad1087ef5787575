from django.apps import AppConfig

import tables


class DailyConfig(AppConfig):
    name = "euchre_site.daily"

    def ready(self) -> None:
        """Registers its personal data and its receivers, and asks for its matches' results."""
        from euchre_site.daily import models, personal_data, spoilers  # noqa: F401

        tables.register_consumer(models.KIND, models.KIND)
