from django.apps import AppConfig, apps

from euchre_site.celery import app as celery_app


class StartupConfig(AppConfig):
    name = "euchre_site.startup"
    label = "euchre_site"

    def ready(self) -> None:
        # At once, and not only in a worker: a `tasks` module also connects the signals that
        # enqueue its tasks. `bots` has tasks but is not a Django app.
        packages = ["bots", *(config.name for config in apps.get_app_configs())]
        celery_app.autodiscover_tasks(packages, force=True)
