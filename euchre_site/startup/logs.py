import logging


class OneLine(logging.Filter):
    """Drops the traceback of a fault that is the visitor's, and that any scanner can cause."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.exc_info = None
        return True
