"""Addresses that work for somebody else."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


def absolute_url(request: HttpRequest, path: str) -> str:
    if settings.SITE_URL:
        return f"{settings.SITE_URL}{path}"
    # A host at their own keyboard sees the site as localhost, which is no use to a friend.
    if settings.NETWORK_URL and _is_from_this_machine(request):
        return f"{settings.NETWORK_URL}{path}"
    return request.build_absolute_uri(path)


def _is_from_this_machine(request: HttpRequest) -> bool:
    # In a container, "localhost" arrives from a gateway, and our own address is no use to anyone.
    peer = ip_address(request.META["REMOTE_ADDR"])
    is_local = peer.is_loopback or peer.is_unspecified  # ::1 is cut down to its /64.
    return is_local and split_domain_port(request.get_host())[0] in _LOOPBACK
