"""Every error of the API is `{"code", "message"}`."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework.response import Response

from tables.infra import database
from tables.infra.refusals import Code, Refusal, unavailable

STATUS: dict[Code, int] = {
    "bad_message": 400,
    "illegal": 400,
    "forbidden": 403,
    "not_found": 404,
    "not_your_turn": 409,
    "seat_taken": 409,
    "stale": 409,
    "rate_limited": 429,
    "unavailable": 503,
}
_CODES = {400: "bad_message", 401: "unauthenticated", 403: "forbidden", 404: "not_found"}


def handle(fault: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(fault, database.LINK_FAULTS):
        database.failed(fault)
        fault = unavailable()
    if isinstance(fault, RequestDataTooBig):
        fault = Refusal("bad_message", "The body is too large.")
    if isinstance(fault, Refusal):
        return Response({"code": fault.code, "message": fault.message}, STATUS[fault.code])
    # Imported late, because the framework's views load the classes that import this module.
    from rest_framework.views import exception_handler

    response = exception_handler(fault, context)
    if response is not None:
        code = _CODES.get(response.status_code) or getattr(fault, "default_code", "error")
        response.data = {"code": code, "message": " ".join(sentences(response.data))}
    return response


def sentences(detail: object, field: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            named = key not in ("detail", "non_field_errors")
            yield from sentences(inner, f"{field}.{key}".lstrip(".") if named else field)
    elif isinstance(detail, list):
        for inner in detail:
            yield from sentences(inner, field)
    else:
        yield f"{field}: {str(detail)[:300]}" if field else str(detail)


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    message = "There is no such route. They all end in a slash, and /api/v1/schema/ lists them."
    return JsonResponse({"code": "not_found", "message": message}, status=404)
