import logging
from typing import Any

from celery import Celery
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


def new_app(name: str, **options: Any) -> Celery:
    made = Celery(name, set_as_current=False, **options)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    return made


app = new_app("euchre")
# Tasks are enqueued from many threads, and Celery's current app is otherwise set for one alone.
app.set_default()


def enqueue(task: Any, *arguments: object) -> None:
    """For a task that whoever next wants its result will ask for again."""
    try:
        task.delay(*arguments)
    except OperationalError:
        logger.warning("The broker is away, so %s was not sent", task.name)
