"""Filters that keep the log to what an operator can act on."""

import logging

from tables.infra import database


class OneLine(logging.Filter):
    """Drops the traceback of a fault that is the visitor's, and that any scanner can cause."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.exc_info = None
        return True


class OneLineAnOutage(logging.Filter):
    """Counts each traceback of a database that is away toward its outage, whoever logs it."""

    def filter(self, record: logging.LogRecord) -> bool:
        fault = record.exc_info[1] if record.exc_info else None
        fault = getattr(fault, "exc", fault)  # Celery wraps a task's fault.
        if isinstance(fault, database.LINK_FAULTS):
            database.failed(fault)
            return False
        # Django logs every page that was answered `unavailable`.
        return getattr(record, "status_code", None) != 503
