"""Tasks, the channel layer, locks and limits: in Redis, or else in this process."""

from typing import Any
from urllib.parse import urlsplit

from euchre_site.settings.base import REDIS_URL

TABLES_LIMIT_STORAGE = {
    "URL": REDIS_URL or "memory://",
    "OPTIONS": {"socket_timeout": 1, "socket_connect_timeout": 1},
}

# Not Celery's own name, on which a worker left running from 0.1 listens. It would write a bot's
# moves in the old form, and the match could not go on.
CELERY_TASK_DEFAULT_QUEUE = "turns"
# Each of these has a thread of its own, so that no bot's turn at a person's table waits behind one.
SIDE_QUEUES = ("reviews", "hints", "paced", "pushes", "analysis")
CELERY_TASK_ROUTES = {
    "euchre_site.daily.tasks.*": {"queue": "reviews"},
    "euchre_site.learn.leaks.tasks.*": {"queue": "reviews"},
    "euchre_site.review.tasks.*": {"queue": "reviews"},
    "euchre_site.learn.analysis.tasks.*": {"queue": "analysis"},
    "euchre_site.notifications.*": {"queue": "pushes"},
    "bots.tasks.give_hint": {"queue": "hints"},
    "bots.tasks.play_paced_turn": {"queue": "paced"},
}
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_TASK_IGNORE_RESULT = True
# A lost task is the sweeper's to send again, so a sender never waits for the broker to return.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
# A thread pool acknowledges lazily, so any prefetch limit would stall the next task for seconds.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
# No task is acknowledged late, so this only spares the log a warning at each lost connection.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False

CHANNEL_LAYERS: dict[str, Any]
TABLES_LOCKS: dict[str, Any]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            # The list-based layer drops idle sockets, and closes them all when Redis restarts.
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {
                "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 1}],
                # Pub/sub ignores the database's number, so sites that share a Redis need this.
                "prefix": f"euchre{urlsplit(REDIS_URL).path}:",
            },
        }
    }
    TABLES_LOCKS = {"BACKEND": "tables.infra.locks.RedisLocks", "OPTIONS": {"url": REDIS_URL}}
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "socket_connect_timeout": 1,
        "socket_timeout": 2,
        "max_retries": 0,
    }
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    TABLES_LOCKS = {"BACKEND": "tables.infra.locks.ProcessLocks"}
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.01}
