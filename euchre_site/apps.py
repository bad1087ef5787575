from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "euchre_site"

    def ready(self) -> None:
        # Importing these configures Celery, and connects the tables' signals to their tasks.
        import_module("euchre_site.celery")
        import_module("bots.tasks")
        import_module("euchre_site.accounts.adapter")
        for app in ("daily", "history", "review"):
            import_module(f"euchre_site.{app}.tasks")
