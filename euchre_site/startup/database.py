"""Django's database settings, from DATABASE_URL."""

import warnings
from pathlib import Path
from typing import Any

import environ
from django import db

from euchre_site.startup.environment import BadSetting, _url, text
from tables.infra.postgres.connection import Connection


def database(folder: Path) -> dict[str, Any]:
    schemes = ("postgres", "postgresql", "sqlite")
    url = _url("DATABASE_URL", schemes, "postgres://user:password@localhost:5432/euchre")
    config: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(folder / "euchre.sqlite3"),
    }
    if url:
        with warnings.catch_warnings(action="ignore"):
            config = environ.Env.db_url_config(text("DATABASE_URL"))
        if config.get("NAME") in (None, "", ":memory:"):
            raise BadSetting("DATABASE_URL must end with the name of the database.")
    if config["ENGINE"].endswith("sqlite3"):
        options: dict[str, Any] = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
        }
    else:
        config["ENGINE"] = "tables.infra.postgres"
        options = {
            "connect_timeout": 3,
            # Prepared statements, since Postgres takes longer to plan a move than to make it.
            "server_side_binding": True,
            "prepare_threshold": 5,
            "pool": {
                "connection_class": Connection,
                "min_size": 2,
                "max_size": 16,
                # Short waits, so that an outage is reported at once and its end is noticed as soon.
                "timeout": 3,
                "reconnect_timeout": 2,
            },
        }
    return {**config, "OPTIONS": {**options, **config.get("OPTIONS", {})}}


def enforce_deadlines() -> None:
    """For a process that people wait on. A migration or a command takes as long as it needs."""
    if db.connection.vendor == "postgresql":
        db.connection.close()
        db.connection.close_pool()  # type: ignore[attr-defined]
        Connection.has_deadlines = True
