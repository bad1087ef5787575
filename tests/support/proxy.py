"""A TCP proxy on loopback, whose open links can be made to go silent."""

import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.support.process import LOOPBACK


class Proxy(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, target_port):
        super().__init__((LOOPBACK, 0), _Link)
        self.port, self.target_port = self.server_address[1], target_port
        self.silences = 0

    def silence(self):
        """Every open link goes on taking bytes, and passes none on. New links work."""
        self.silences += 1

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Link(BaseRequestHandler):
    def handle(self):
        self._silences = self.server.silences
        with suppress(OSError), socket.socket() as far:
            far.connect((LOOPBACK, self.server.target_port))
            back = Thread(target=self._carry, args=[far, self.request], daemon=True)
            back.start()
            self._carry(self.request, far)
            with suppress(OSError):
                far.shutdown(socket.SHUT_RDWR)
            back.join()

    def _carry(self, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if self._is_open():
                    sink.sendall(data)
        with suppress(OSError):
            if self._is_open():
                sink.shutdown(socket.SHUT_RDWR)

    def _is_open(self):
        return self._silences == self.server.silences
