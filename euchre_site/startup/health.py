"""How the site is doing, for a load balancer and for Prometheus."""

import json
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, Gauge, generate_latest

import tables
from tables import Status
from tables.models import Table

_TABLES = Gauge("euchre_tables", "Unfinished tables on the whole site.", ["status"])
_WELL = json.dumps({"status": "ok"}).encode()
_UNWELL = json.dumps({"code": "unavailable", "message": "Tables are not being served."}).encode()


class AnswerHealthz:
    """Answers on the event loop, ahead of Django, so that it waits for no thread and no service."""

    def __init__(self, pages: Any) -> None:
        self._pages = pages

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"] != "/healthz":
            await self._pages(scope, receive, send)
            return
        status, body = (200, _WELL) if tables.is_serving() else (503, _UNWELL)
        headers = [
            (b"Content-Type", b"application/json"),
            (b"Content-Length", b"%d" % len(body)),
            (b"Cache-Control", b"no-store"),
        ]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token, offered = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    if not (token and constant_time_compare(offered, f"Bearer {token}")):
        raise Http404
    for status in (Status.WAITING, Status.PLAYING):
        _TABLES.labels(status.value).set(Table.objects.filter(status=status).count())
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)
