"""Daphne, with limits on what one connection can make it hold.

This uses private names of daphne and Twisted, so pyproject.toml caps their versions. Before raising
a cap, run tests/euchre_site/test_server.py, which tries each limit on a real connection.
"""

from typing import Any

from autobahn.websocket import protocol
from daphne import http_protocol, server, ws_protocol
from twisted.internet import asyncioreactor

from euchre.files import MAX_BYTES
from euchre_site.startup.websocket import WebSocket

# Far above the protocol's own limit, so that a frame between the two gets an error message.
_MAX_FRAME_BYTES = 64 * 1024
_MAX_BODY_BYTES = MAX_BYTES + 64 * 1024
_TOO_LARGE_PAGE = b"/upload/too-large/"
_MAX_UNSENT_BYTES = 32 * 1024 * 1024


class _Request(http_protocol.WebRequest):
    """Daphne would put a body of any size on disk, before the site could refuse it."""

    _received = 0

    def handleContentChunk(self, data: bytes) -> None:
        # The rest is read and dropped, because a browser shows no answer until it has sent it all.
        self._received += len(data)
        if self._received <= _MAX_BODY_BYTES:
            super().handleContentChunk(data)

    def process(self) -> Any:
        if self._received > _MAX_BODY_BYTES:
            if self.uri.startswith(b"/api/"):
                self._refuse()
                return None
            self._ask_for_refusal_page()
        transport, channel = self.transport, self.channel
        processing = super().process()
        if isinstance(transport.protocol, ws_protocol.WebSocketProtocol):
            # The socket would otherwise keep the request that opened it in memory, for good.
            transport.unregisterProducer()
            channel.requests.clear()
        return processing

    def handle_reply(self, message: dict[str, Any]) -> None:
        """Daphne would hold all of a long download in memory, for a client that reads none."""
        link = self.channel and self.transport
        if link and len(link.dataBuffer) - link.offset + link._tempDataLen > _MAX_UNSENT_BYTES:
            link.abortConnection()
        else:
            super().handle_reply(message)

    def _ask_for_refusal_page(self) -> None:
        self.method = b"GET"
        self.uri = self.path = _TOO_LARGE_PAGE
        self.requestHeaders.removeHeader(b"Content-Length")
        self.content.seek(0)
        self.content.truncate()

    def _refuse(self) -> None:
        self.request_start, message = 0, "That is over 5 MB, which is the most that can be sent."
        headers = [(b"Content-Type", b"application/json")]
        self.handle_reply({"type": "http.response.start", "status": 413, "headers": headers})
        body = f'{{"code": "bad_message", "message": "{message}"}}'.encode()
        self.handle_reply({"type": "http.response.body", "body": body})


class Server(server.Server):
    def __init__(self, application: Any, ready: Any) -> None:
        super().__init__(
            application,
            endpoints=["adopted once ready"],
            ready_callable=ready,
            ping_interval=15,
            ping_timeout=15,
            websocket_timeout=-1,
            # After a restart every socket comes at once, and the last have to queue.
            websocket_connect_timeout=30,
            websocket_handshake_timeout=30,
            websocket_max_message_size=_MAX_FRAME_BYTES,
            websocket_max_frame_size=_MAX_FRAME_BYTES,
            server_name="euchre",
        )
        self.endpoints: list[str] = []
        http_protocol.WebRequest = _Request
        ws_protocol.WebSocketFactory.protocol = WebSocket
        # Autobahn would pretty-print every new socket's settings, for a debug log that is off.
        protocol.pformat = lambda settings: ""  # type: ignore[attr-defined, assignment, misc]
        # Twisted would set up a context for its own log, which is off, around every read.
        asyncioreactor.callWithLogger = lambda _, work, *args: work(*args)  # type: ignore[attr-defined]

    def kill_all_applications(self) -> None:
        # Daphne's own raises on a connection whose application has already ended.
        for details in self.connections.values():
            if running := details.get("application_instance"):
                running.cancel()
