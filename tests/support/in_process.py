"""Postgres and Redis for the tests that run Django inside pytest's own process.

Settings are read before any fixture runs, so the addresses are chosen then, and the services start
only when a test first needs the database.
"""

import os
from contextlib import ExitStack, contextmanager

from tests.support import prepared, programs
from tests.support.process import free_port
from tests.support.services import Postgres, Redis

_ports = {}


def choose_services():
    """Set DATABASE_URL and REDIS_URL for the test settings, or clear them for the embedded way."""
    # Whatever the shell has set may be somebody's real site.
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("REDIS_URL", None)
    installed = programs.postgres_folder() and programs.redis_server()
    if installed and os.environ.get("EUCHRE_TEST_SERVICES") != "off":
        for variable, service in ("DATABASE_URL", Postgres), ("REDIS_URL", Redis):
            os.environ[variable] = service.url_at(_ports.setdefault(service, free_port()))


@contextmanager
def chosen_services():
    options = {Postgres: {"make_data": prepared.copy_postgres}, Redis: {}}
    with ExitStack() as stack:
        yield [stack.enter_context(kind(port, **options[kind])) for kind, port in _ports.items()]
