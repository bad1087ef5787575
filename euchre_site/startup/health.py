"""How the site is doing, for a load balancer and for Prometheus."""

from django import db
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, Gauge, generate_latest

import tables
from tables import Status
from tables.infra.refusals import unavailable
from tables.models import Table

_TABLES = Gauge("euchre_tables", "Unfinished tables on the whole site.", ["status"])


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Play needs only the database. The query tests reading it, and the heartbeat writing."""
    try:
        Table.objects.exists()
        healthy = not tables.db_unwritable.is_set()
    except db.Error:
        healthy = False
    if healthy:
        return JsonResponse({"status": "ok"})
    refusal = unavailable()
    return JsonResponse({"code": refusal.code, "message": refusal.message}, status=503)


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token, offered = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    if not (token and constant_time_compare(offered, f"Bearer {token}")):
        raise Http404
    for status in (Status.WAITING, Status.PLAYING):
        _TABLES.labels(status.value).set(Table.objects.filter(status=status).count())
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)
