"""Makes one guest of a stranger, however many of their first requests arrive together.

A table's page asks for this itself. Fetching a page makes nobody, since crawlers and the previews
in messaging apps fetch pages too.
"""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST

from euchre_site.accounts import services
from euchre_site.accounts.models import Player
from euchre_site.web.api_errors import STATUS
from tables.infra.refusals import Refusal


def described(player: Player) -> dict[str, object]:
    """What a table's page knows of its own player before they have a seat."""
    return {"name": player.name, "face": player.face}


@require_POST
def become_guest(request: HttpRequest) -> JsonResponse:
    if isinstance(request.user, Player):
        return JsonResponse(described(request.user))
    try:
        guest = services.log_in_guest(request)
    except Refusal as refusal:
        answer = {"code": refusal.code, "message": refusal.message}
        return JsonResponse(answer, status=STATUS[refusal.code])
    return JsonResponse(described(guest))
