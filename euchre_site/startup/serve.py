"""`euchre serve`: daphne, the periodic jobs, and without Redis the worker too."""

import asyncio
import gc
import signal
import socket
from contextlib import suppress
from importlib import import_module
from typing import Any

import django
from channels.routing import get_default_application
from django.conf import settings
from django.urls import get_resolver

from euchre_site.startup import address, database, services


def serve(host: str, port: int) -> None:
    django.setup()
    from euchre_site.startup import static, worker

    address.allow_many_sockets()
    listener = address.bind(host, port)
    address.set_allowed_hosts(host, listener)
    services.check()
    services.migrate()
    database.enforce_deadlines()
    if not settings.DEBUG:
        static.collect()
    if not settings.REDIS_URL:
        worker.work_in_background()
    _run_daphne(listener, _greeting(host, *listener.getsockname()[:2]))


def _greeting(host: str, bound: str, port: int) -> str:
    greeting = f"Euchre Hall is open at {address.url(host, port)}"
    if bound in ("0.0.0.0", "::"):
        greeting = f"Euchre Hall is open at {address.url('127.0.0.1', port)}"
    if elsewhere := settings.SITE_URL or settings.NETWORK_URL:
        greeting += f" and, for everyone else, at {elsewhere}"
    return greeting


def _run_daphne(listener: socket.socket, greeting: str) -> None:
    # Daphne makes its loop as it is imported, so the kind is chosen first.
    with suppress(ImportError):
        asyncio.set_event_loop_policy(import_module("uvloop").EventLoopPolicy())
    from euchre_site.startup.server import Server  # isort: skip
    from euchre_site.startup import periodic_jobs

    reactor: Any = import_module("twisted.internet.reactor")

    def ready() -> None:
        listener.setblocking(False)
        reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)
        listener.close()
        running = asyncio.get_event_loop().create_task(periodic_jobs.run())
        reactor.addSystemEventTrigger("before", "shutdown", running.cancel)
        get_resolver().url_patterns  # noqa: B018  Loads the pages now, not under the first visitor.
        # What is loaded by now is never freed, so the garbage collector need not scan it.
        gc.freeze()
        # It scans young objects in small batches and old ones seldom, to keep its pauses short.
        gc.set_threshold(5000, 2, 200)
        print(greeting, flush=True)

    # A shell starts background jobs with SIGINT ignored, and Twisted would leave it so.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    server = Server(get_default_application(), ready)
    server.run()
