"""A table's address, for its players to send to others."""

from django.http import HttpRequest
from django.urls import reverse

from tables.infra.links import absolute_url


def invite_url(request: HttpRequest, code: str) -> str:
    return absolute_url(request, reverse("table", args=[code]))
