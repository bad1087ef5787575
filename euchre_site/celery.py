import logging
from typing import Any

from celery import Celery
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


def new_app(name: str, **options: Any) -> Celery:
    celery_app = Celery(name, set_as_current=False, **options)
    celery_app.config_from_object("django.conf:settings", namespace="CELERY")
    return celery_app


app = new_app("euchre")
# Tasks are enqueued from many threads, and Celery's current app is otherwise set for one alone.
app.set_default()


def enqueue(task: Any, *arguments: object) -> None:
    """Send a task, or drop it if the broker is down. The caller must ask again when it needs to."""
    try:
        task.delay(*arguments)
    except OperationalError:
        logger.warning("The broker is unreachable, so %s was not sent", task.name)
