"""A stand-in on loopback for a browser's push service, and the browser behind it."""

import json
import secrets
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        service.received.append((self.path, self.headers, body))
        if service.status is None:
            service.stopping.wait()
            return
        self.send_response(service.status)
        self.send_header("Location", f"{service.origin}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    """It answers with `status`, or never if that is None."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.status, self.received, self.stopping = 201, [], Event()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )

    def subscription(self, name="phone"):
        keys = {"p256dh": self._point, "auth": self._auth}
        return {
            "endpoint": f"{self.origin}/{name}",
            "keys": {k: urlsafe_b64encode(v).decode().rstrip("=") for k, v in keys.items()},
        }

    def names(self):
        return sorted(path[1:] for path, _, _ in self.received)

    def messages(self):
        return [json.loads(self._decrypt(body)) for _, _, body in self.received]

    def _decrypt(self, body):
        """As a browser does, by RFC 8291."""
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(
            ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender)
        )
        info = b"WebPush: info\0" + self._point + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2")


@contextmanager
def push_service():
    with PushService() as service:
        Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield service
        finally:
            service.stopping.set()
            service.shutdown()
