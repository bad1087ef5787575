"""`euchre serve`: daphne, the heartbeat, and without Redis the worker too."""

import asyncio
import gc
import socket
from typing import Any

import django
from django.conf import settings

from euchre_site.startup import address, services

# Far above the protocol's own limit, so that a frame between the two is refused in words.
_CUT_OFF_BYTES = 64 * 1024


def serve(host: str, port: int) -> None:
    django.setup()
    from euchre_site.startup import static, worker

    listener = address.bind(host, port)
    address.admit_visitors(host, listener)
    services.check()
    services.migrate()
    if not settings.DEBUG:
        static.collect()
    if not settings.REDIS_URL:
        worker.work_in_background()
    _run_daphne(listener, _greeting(host, listener.getsockname()[1]))


def _greeting(host: str, port: int) -> str:
    greeting = f"Euchre Hall is open at {address.url(host, port)}"
    if host in ("0.0.0.0", "::"):
        greeting = f"Euchre Hall is open at {address.url('127.0.0.1', port)}"
    if elsewhere := settings.SITE_URL or settings.NETWORK_URL:
        greeting += f" and, for everyone else, at {elsewhere}"
    return greeting


def _run_daphne(listener: socket.socket, greeting: str) -> None:
    from daphne import server as daphne
    from twisted.internet import reactor

    from euchre_site import chores
    from euchre_site.asgi import application

    twisted: Any = reactor
    tasks: list[asyncio.Task[None]] = []

    def ready() -> None:
        listener.setblocking(False)
        twisted.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)
        listener.close()
        tasks.append(daphne.twisted_loop.create_task(chores.run()))
        # What is loaded by now lives for good, and need not be looked through again and again.
        gc.freeze()
        print(greeting, flush=True)

    class Server(daphne.Server):
        def kill_all_applications(self) -> Any:
            # Daphne's own raises on a connection whose application has already ended.
            for details in self.connections.values():
                if running := details.get("application_instance"):
                    running.cancel()
            for task in tasks:
                task.cancel()

    server = Server(
        application,
        endpoints=["adopted in ready()"],
        ready_callable=ready,
        ping_interval=10,
        ping_timeout=15,
        websocket_timeout=-1,
        websocket_max_message_size=_CUT_OFF_BYTES,
        websocket_max_frame_size=_CUT_OFF_BYTES,
        server_name="euchre",
    )
    server.endpoints = []
    server.run()
