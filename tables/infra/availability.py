"""Whether a service answers, with one line in the log as an outage begins and one as it ends."""

import logging
from threading import Lock
from time import monotonic

logger = logging.getLogger(__name__)


class Availability:
    def __init__(self, service: str) -> None:
        self._service = service
        self._down_since: float | None = None
        self._lock = Lock()

    @property
    def is_down(self) -> bool:
        return self._down_since is not None

    def failed(self, fault: BaseException) -> bool:
        """True if this is the start of an outage."""
        with self._lock:
            if self._down_since is not None:
                return False
            self._down_since = monotonic()
        # The kind alone is logged: a fault's own words can quote a row or a password.
        logger.warning("%s is away: %s", self._service, type(fault.__cause__ or fault).__name__)
        return True

    def answered(self) -> None:
        if self._down_since is None:
            return
        with self._lock:
            since, self._down_since = self._down_since, None
        if since is not None:
            logger.warning("%s is back after %.0f s", self._service, monotonic() - since)
