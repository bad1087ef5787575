from typing import Any

from celery import Celery


def new_app(name: str, **options: Any) -> Celery:
    celery_app = Celery(name, set_as_current=False, **options)
    celery_app.config_from_object("django.conf:settings", namespace="CELERY")
    return celery_app


app = new_app("euchre")
# Tasks are enqueued from many threads, and Celery's current app is otherwise set for one alone.
app.set_default()
