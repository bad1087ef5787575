"""A refusal that a page's view does not handle itself is shown in its own words."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.views import defaults

from euchre_site.web.api_errors import STATUS
from tables.infra import database
from tables.infra.refusals import Refusal, unavailable


class RefusalPageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if isinstance(fault, database.LINK_FAULTS):
            return _database_is_away(request, fault)
        if not isinstance(fault, Refusal):
            return None
        return render(
            request, "refused.html", {"message": fault.message}, status=STATUS[fault.code]
        )


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's last resort, which alone hears of a fault in a middleware."""
    if isinstance(fault := sys.exception(), database.LINK_FAULTS):
        return _database_is_away(request, fault)
    return defaults.server_error(request)


def _database_is_away(request: HttpRequest, fault: Exception) -> HttpResponse:
    database.failed(fault)
    refusal = unavailable()
    if request.path.startswith("/api/"):
        return JsonResponse({"code": refusal.code, "message": refusal.message}, status=503)
    # Without the request, whose session is in the database.
    return HttpResponse(render_to_string("refused.html", {"message": refusal.message}), status=503)
