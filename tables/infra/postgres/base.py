"""The module in which Django looks for a backend."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base

from tables.infra.postgres.connection import Connection

# While no connection can be made, a queue of jobs must not each wait out the pool's timeout.
_OUTAGE_WAIT_SECONDS = 0.1


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        pool = self.pool  # type: ignore[attr-defined]
        if not pool:
            return super().get_new_connection(conn_params)
        connection = self._take(pool, conn_params)
        try:
            pool.check_connection(connection)
        except psycopg.Error:
            # The pool's own check would try its other dead connections, with a pause after each.
            pool.drain()
            pool.putconn(connection)
            return self._take(pool, conn_params)
        return connection

    def _take(self, pool: Any, conn_params: dict[str, Any]) -> Any:
        usual = self.settings_dict["OPTIONS"]["pool"]["timeout"]
        pool.timeout = _OUTAGE_WAIT_SECONDS if Connection.is_unreachable() else usual
        return super().get_new_connection(conn_params)
