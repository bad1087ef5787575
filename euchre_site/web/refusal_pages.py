"""A refusal that a page's view does not handle itself is shown in its own words."""

from django import db
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from euchre_site.web.api_errors import STATUS
from tables.infra.refusals import Refusal, unavailable


class RefusalPageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if isinstance(fault, db.OperationalError | db.InterfaceError):
            fault = unavailable()
        if not isinstance(fault, Refusal):
            return None
        return render(
            request, "refused.html", {"message": fault.message}, status=STATUS[fault.code]
        )
