"""Sends Celery tasks without ever waiting long for the broker."""

from typing import Any

from kombu.exceptions import OperationalError
from redis import RedisError

from tables.infra import redis_status


def enqueue(task: Any, *arguments: object) -> None:
    """Send a task, or drop it if the broker is away. The caller must ask again when it needs to."""
    if redis_status.is_down():
        return
    try:
        task.delay(*arguments)
    except (OperationalError, RedisError) as fault:
        redis_status.failed(fault)
