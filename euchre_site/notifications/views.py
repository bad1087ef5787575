"""The switches' one route, which only our own pages use."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_http_methods

from euchre_site.accounts.services import player_for
from euchre_site.notifications import subscriptions
from euchre_site.notifications.models import Topic
from euchre_site.web.api_errors import STATUS
from tables.infra.refusals import Refusal


@require_http_methods(["PUT", "DELETE"])
def switch(request: HttpRequest, topic: str) -> HttpResponse:
    if topic not in Topic.values:
        raise Http404
    if request.method == "DELETE":
        subscriptions.of_session(request).filter(topic=topic).delete()
        return HttpResponse(status=204)
    try:
        browser = subscriptions.read(request.body)
        subscriptions.subscribe(request, player_for(request), topic, browser)
    except Refusal as refusal:
        answer = {"code": refusal.code, "message": refusal.message}
        return JsonResponse(answer, status=STATUS[refusal.code])
    return HttpResponse(status=204)
