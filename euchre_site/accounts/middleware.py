"""Keeps cookies away from the route that promises to read none and set none."""

from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class CookielessSignInMiddleware(MiddlewareMixin):
    """Later middleware would refuse a banned player's cookie, and clear a stale one."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path == "/api/v1/sign-in/":
            request.COOKIES = {}
