"""Whether this process can serve a game, which takes the database and nothing else."""

from django import db
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from tables.models import Table
from tables.refusals import unavailable


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        Table.objects.exists()
    except db.Error:
        refusal = unavailable()
        return JsonResponse({"code": refusal.code, "message": refusal.message}, status=503)
    return JsonResponse({"status": "ok"})
