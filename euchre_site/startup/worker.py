"""The Celery worker: a process of its own with Redis, and threads of the web process without."""

import gc
import logging
import os
from threading import Thread
from typing import Any

import django
from django.conf import settings

import bots
from euchre_site.startup import database, schema, services
from euchre_site.startup.environment import BadSetting
from tables.infra import redis_status

# A forked pool would close the database pool around each task, and the kernel frees the GIL.
_OPTIONS: dict[str, Any] = {
    "pool_cls": "threads",
    "without_gossip": True,
    "without_heartbeat": True,
    "without_mingle": True,
}
_THREADS = 4


def work() -> None:
    django.setup()
    if not settings.REDIS_URL:
        raise BadSetting("REDIS_URL is not set. Without it, `euchre serve` runs the bots itself.")
    services.check()
    schema.wait_until_current()
    database.enforce_deadlines()
    worker = prepare().Worker(quiet=True, concurrency=_THREADS, **_OPTIONS)
    print("The worker is ready.", flush=True)
    worker.start()


def work_in_background() -> None:
    worker = prepare().WorkController(concurrency=_THREADS, **_OPTIONS)
    Thread(target=worker.start, name="worker", daemon=True).start()


def prepare() -> Any:
    from euchre_site.celery import app

    # Django's checks would load every page's code into a process that serves none.
    os.environ["CELERY_SKIP_CHECKS"] = "1"
    Thread(target=_warm_up, name="warm-up", daemon=True).start()
    for queue in settings.SIDE_QUEUES:
        Thread(target=_work_on, args=[queue], name=queue, daemon=True).start()
    logging.getLogger("celery.worker.consumer.consumer").addFilter(redis_status.ReportInstead())
    return app


def _work_on(queue: str) -> None:
    """A worker of its own, because one Celery app can listen to just one set of queues."""
    from euchre_site.celery import new_app

    app: Any = new_app(queue, fixups=[])
    if not settings.REDIS_URL:
        # Queues in memory are polled. At the pace of the bots' turns, these would keep an idle
        # server busy.
        app.conf.update(CELERY_BROKER_TRANSPORT_OPTIONS={"polling_interval": 0.05})
    # It works in this very thread, so a long queue never holds up a shutdown.
    options = _OPTIONS | {"pool_cls": "solo", "use_eventloop": False, "prefetch_multiplier": 1}
    app.WorkController(queues=[queue], concurrency=1, **options).start()


def _warm_up() -> None:
    bots.warm_up()
    gc.freeze()
    if settings.REDIS_URL:
        gc.set_threshold(5000, 2, 200)  # As in the web process.
        print("Hard is ready.", flush=True)
