"""Django's SMTP backend, with a deadline for the whole conversation.

EMAIL_TIMEOUT limits each read, which never stops a server that keeps sending a little.
"""

import smtplib
import socket
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from django.core.mail.backends import smtp

# In units of EMAIL_TIMEOUT.
_WHOLE_CONVERSATION = 3


class _SMTP(smtplib.SMTP):
    def connect(self, *args: Any, **options: Any) -> tuple[int, bytes]:
        self._closed = Event()
        Thread(target=self._hang_up_when_late, name="mail-deadline", daemon=True).start()
        try:
            return super().connect(*args, **options)
        except OSError:
            self.close()
            raise

    def close(self) -> None:
        self._closed.set()
        super().close()

    def _hang_up_when_late(self) -> None:
        # A second time, because there is no socket to shut during a TLS handshake.
        for timeouts in (_WHOLE_CONVERSATION, 1):
            if self._closed.wait(self.timeout * timeouts):
                return
            with suppress(OSError):
                if link := self.sock:
                    link.shutdown(socket.SHUT_RDWR)


class _SMTPOverTLS(_SMTP, smtplib.SMTP_SSL):
    pass


class Backend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _SMTPOverTLS if self.use_ssl else _SMTP
