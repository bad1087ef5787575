"""Addresses that work for somebody else."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


def absolute_url(request: HttpRequest, path: str) -> str:
    if settings.SITE_URL:
        return f"{settings.SITE_URL}{path}"
    # A host at their own keyboard sees the site as localhost, which is no use to a friend.
    if settings.NETWORK_URL and split_domain_port(request.get_host())[0] in _LOOPBACK:
        return f"{settings.NETWORK_URL}{path}"
    return request.build_absolute_uri(path)


def invite_url(request: HttpRequest, code: str) -> str:
    return absolute_url(request, reverse("table", args=[code]))
