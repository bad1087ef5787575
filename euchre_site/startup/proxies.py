"""Finds who is really calling when a reverse proxy stands in front, so that limits and secure
cookies apply to the visitor and not to the proxy."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings

from euchre_site.web.asgi_types import Application, Message, Receive, Send

_WITH_PORT = re.compile(r"\[(.+)\](?::[0-9]+)?|([0-9.]+):[0-9]+")


class TrustProxies:
    """Rewrites the scope's client and scheme, when the peer is a proxy that we trust."""

    def __init__(self, inner: Application) -> None:
        self.inner = inner

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        peer = (scope.get("client") or ["127.0.0.1"])[0]
        scope = {**scope, "client": [visitor(peer, _header(scope, b"x-forwarded-for")), 0]}
        # Each proxy of a chain may add its word, and the first one met the visitor.
        said = _header(scope, b"x-forwarded-proto").partition(",")[0].strip().lower()
        # A proxy that doesn't say would otherwise be redirected to HTTPS for ever.
        said = said or settings.SITE_URL.partition(":")[0]
        if _is_proxy(_parse(peer)) and said in ("https", "wss"):
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await self.inner(scope, receive, send)


def _header(scope: Message, wanted: bytes) -> str:
    return ",".join(value.decode("latin-1") for name, value in scope["headers"] if name == wanted)


def _parse(text: str) -> IPv4Address | IPv6Address:
    """Reads 192.0.2.1 and 2001:db8::1, and each with a port, as some proxies write them."""
    text = text.strip()
    if with_port := _WITH_PORT.fullmatch(text):
        text = with_port[1] or with_port[2]
    # What follows % names a network card. A socket on `::` shows IPv4 as ::ffff:192.0.2.1.
    address = ip_address(text.partition("%")[0])
    return (address.version == 6 and address.ipv4_mapped) or address


def _is_proxy(address: IPv4Address | IPv6Address) -> bool:
    return any(address in network for network in settings.TRUSTED_PROXIES)


def visitor(peer: str, forwarded_for: str) -> str:
    """The nearest address that is not a proxy's. Anything before it, the visitor could make up."""
    address = _parse(peer)
    for earlier in reversed(forwarded_for.split(",")):
        if not _is_proxy(address):
            break
        try:
            address = _parse(earlier)
        except ValueError:
            break
    if address.version == 4:
        return str(address)
    # One home has a whole /64 to choose its addresses from.
    return str(ip_network((address, 64), strict=False).network_address)
