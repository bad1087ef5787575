"""Sends mail from a thread of its own, so that no page waits for the mail server or shows its
faults. Either would tell a visitor which addresses have an account.

It is no Celery task, because a reset link must not lie in Redis, nor need it.
"""

import atexit
import logging
from collections.abc import Sequence
from functools import cache
from queue import Full, Queue
from smtplib import SMTPDataError, SMTPRecipientsRefused
from threading import Lock, Thread

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend

from tables.infra.availability import Availability

logger = logging.getLogger(__name__)

MOST_WAITING = 100
_SECONDS_AT_EXIT = 3


class Outbox:
    def __init__(self) -> None:
        self._waiting: Queue[EmailMessage] = Queue(MOST_WAITING)
        self._server = Availability("The mail server")
        self._overflowing = False
        Thread(target=self._send_for_ever, name="mail", daemon=True).start()

    def add(self, message: EmailMessage) -> None:
        try:
            self._waiting.put_nowait(message)
        except Full:
            if not self._overflowing:
                logger.warning("%d mails are waiting, so new ones are dropped", MOST_WAITING)
            self._overflowing = True

    def wait_until_empty(self, seconds: float) -> bool:
        waiting = self._waiting
        with waiting.all_tasks_done:
            return waiting.all_tasks_done.wait_for(lambda: not waiting.unfinished_tasks, seconds)

    def close(self) -> None:
        if not self.wait_until_empty(_SECONDS_AT_EXIT):
            logger.warning("Stopping with mail unsent: the mail server is slow or away")

    def _send_for_ever(self) -> None:
        while True:
            self._send(self._waiting.get())
            if self._waiting.empty():
                self._overflowing = False
            self._waiting.task_done()

    def _send(self, message: EmailMessage) -> None:
        try:
            get_connection(settings.EMAIL_DELIVERY_BACKEND).send_messages([message])
        except (SMTPRecipientsRefused, SMTPDataError) as fault:
            # The server's own words would quote the address.
            logger.warning("The mail server refused a mail: %s", type(fault).__name__)
        except Exception as fault:
            self._server.failed(fault)
        else:
            self._server.answered()


_starting = Lock()


@cache
def _current() -> Outbox:
    outbox = Outbox()
    atexit.register(outbox.close)
    return outbox


class Backend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        with _starting:
            outbox = _current()
        for message in email_messages:
            outbox.add(message)
        return len(email_messages)
