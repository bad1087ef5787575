"""Daphne's WebSocket, with limits on what it can hold, and less work for each frame.

Like `server.py`, this uses private names of daphne, autobahn and Twisted.
"""

from contextlib import suppress

from daphne import ws_protocol

_MAX_UNSENT_BYTES = 512 * 1024
_MAX_UNREAD_MESSAGES = 2000


class WebSocket(ws_protocol.WebSocketProtocol):
    # Daphne's own, written in Python, mean the same and are called three times for each frame.
    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def dataReceived(self, data: bytes) -> None:
        # Autobahn's own first formats a line for a debug log that is off.
        self._dataReceived(data)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        """Drops a socket that sends faster than it can be answered."""
        super().onMessage(payload, isBinary)
        if self.application_queue.qsize() > _MAX_UNREAD_MESSAGES:
            self._drop()

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        # Autobahn raises at a socket that is closing, before the application can know that it is.
        if self.state == self.STATE_OPEN:
            super().serverSend(content, binary)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Drops a socket that does not read what it is sent."""
        transport = self.transport
        unsent = len(transport.dataBuffer) + transport._tempDataLen
        if not unsent and transport.connected:
            # Twisted would wait to be told that there is room: three system calls, not one.
            with suppress(OSError):  # It meets the same fault itself, and deals with it.
                data = data[transport.socket.send(data) :]
        if unsent + len(data) > _MAX_UNSENT_BYTES:
            self._drop()
        elif data:
            transport.write(data)

    def _drop(self) -> None:
        self.dropConnection(abort=True)
