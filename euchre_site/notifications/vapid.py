"""The key with which this site signs its pushes (RFC 8292).

It follows from the secret key, so every process has the same one and there is nothing to set up.
"""

from base64 import urlsafe_b64encode
from email.utils import parseaddr

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)
from django.conf import settings
from django.utils.crypto import salted_hmac


def _private_key() -> ec.EllipticCurvePrivateKey:
    digest = salted_hmac("euchre.vapid", "", algorithm="sha256").digest()
    # 255 bits, and not zero, is always within the curve's order.
    return ec.derive_private_key(int.from_bytes(digest) // 2 + 1, ec.SECP256R1())


def public_key() -> str:
    """As a browser's `applicationServerKey`."""
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def pem_keys() -> tuple[bytes, bytes]:
    """The private key and the public one."""
    key = _private_key()
    return (
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
        key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
    )


def contact() -> str:
    """The email address at which a push service may ask about this sender."""
    return parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
