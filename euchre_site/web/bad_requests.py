"""Refuses, for every route at once, input that Django, allauth or Postgres would fail on."""

import re
from collections.abc import Callable
from typing import IO, Any
from urllib.parse import urlsplit

from django.core.handlers import asgi
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin


class ASGIHandler(asgi.ASGIHandler):
    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        """Django parses Content-Type here, before any middleware can catch what it raises."""
        try:
            request, refusal = super().create_request(scope, body_file)
        except (ValueError, LookupError):
            return None, _json("The Content-Type header can't be read.")
        if request is not None:
            # Django would decode a form with any codec that the header names, such as hex.
            request.encoding = "utf-8"
        return request, refusal


class BadRequestMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: Any
    ) -> HttpResponse | None:
        is_api = request.path.startswith("/api/")
        fault = _address_fault(request) or _field_fault(request.GET)
        if not (fault or is_api):
            fault = _field_fault(request.POST)
        if fault is None:
            return None
        if is_api:
            return _json(fault)
        return render(request, "refused.html", {"message": fault}, status=400)


def _json(message: str) -> JsonResponse:
    return JsonResponse({"code": "bad_message", "message": message}, status=400)


def _address_fault(request: HttpRequest) -> str | None:
    # Postgres can't compare text with NUL in it. A form's fields refuse it for themselves.
    for name, values in request.GET.lists():
        if name.isidentifier() and any("\0" in value for value in values):
            return f"{name[:40]} can't hold the character NUL."
    if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
        return "An address can't hold the character NUL."
    if request.path.startswith("/admin/"):
        # The admin's own links use these two lookups. It passes others, such as a regex, unchecked.
        lookups = {name.rpartition("__")[2] for name in request.GET if "__" in name}
        if lookups - {"exact", "isempty"} or request.GET.get("_to_field") == "":
            return "The admin's pages have no such filter."
    return None


def _field_fault(fields: QueryDict) -> str | None:
    """allauth's pages use `next` unchecked, and the admin's lists use `_selected_action` so."""
    try:
        for address in fields.getlist("next"):
            urlsplit(address)
    except ValueError:
        return "The page to go to next is not an address."
    if not all(re.fullmatch("[0-9]{1,18}", each) for each in fields.getlist("_selected_action")):
        return "The chosen rows must be given by their numbers."
    return None
