"""Finds who is really calling when a reverse proxy stands in front, so that limits and secure
cookies apply to the visitor and not to the proxy."""

from ipaddress import ip_address, ip_network

from django.conf import settings

from euchre_site.web.asgi_types import Application, Message, Receive, Send


class TrustProxies:
    """Rewrites the scope's client and scheme, when the peer is a proxy that we trust."""

    def __init__(self, inner: Application) -> None:
        self.inner = inner

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        peer = (scope.get("client") or ["127.0.0.1"])[0]
        scope = {**scope, "client": [visitor(peer, _header(scope, b"x-forwarded-for")), 0]}
        # A proxy that doesn't say would otherwise be redirected to HTTPS for ever.
        said = _header(scope, b"x-forwarded-proto") or settings.SITE_URL.partition(":")[0]
        if _is_proxy(peer) and said == "https":
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await self.inner(scope, receive, send)


def _header(scope: Message, wanted: bytes) -> str:
    return ",".join(value.decode("latin-1") for name, value in scope["headers"] if name == wanted)


def _is_proxy(address: str) -> bool:
    return any(ip_address(address) in network for network in settings.TRUSTED_PROXIES)


def visitor(peer: str, forwarded_for: str) -> str:
    """The nearest address that is not a proxy's. Anything before it, the visitor could make up."""
    address = peer
    for earlier in reversed(forwarded_for.split(",")):
        if not _is_proxy(address):
            break
        try:
            address = str(ip_address(earlier.strip()))
        except ValueError:
            break
    parsed = ip_address(address)
    if parsed.version == 4:
        return address
    # One home has a whole /64 to choose its addresses from.
    return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False).network_address)
