"""Makes a guest of a stranger who has opened a table's page.

The page asks for this itself. Fetching a page makes nobody, since crawlers and the previews in
messaging apps fetch pages too.
"""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth import login
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest, JsonResponse
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.views.decorators.http import require_POST

from euchre_site.accounts import services
from euchre_site.accounts.models import Player
from euchre_site.accounts.sessions import SessionStore
from euchre_site.web.api_errors import STATUS
from tables.infra.refusals import Refusal

_RETRIES_WITHIN = timedelta(minutes=10)


def described(player: Player) -> dict[str, object]:
    """What a table's page knows of its own player before they have a seat."""
    return {"name": player.name, "face": player.face}


@require_POST
def become_guest(request: HttpRequest) -> JsonResponse:
    if isinstance(request.user, Player):
        return JsonResponse(described(request.user))
    try:
        guest = _guest_of_this_browser(request)
    except Refusal as refusal:
        answer = {"code": refusal.code, "message": refusal.message}
        return JsonResponse(answer, status=STATUS[refusal.code])
    login(request, guest, settings.AUTHENTICATION_BACKENDS[0])
    return JsonResponse(described(guest))


@transaction.atomic
def _guest_of_this_browser(request: HttpRequest) -> Player:
    """A second tab, or a retry after an answer was lost, gets the guest that the first try made.

    Such requests share only their CSRF cookie, which logging in replaces. So the guest is noted in
    a short session whose key comes from that cookie, and whose row makes them wait their turn.
    """
    get_token(request)  # Makes sure that there is a cookie to go by.
    key = salted_hmac("first-visit", request.META["CSRF_COOKIE"], algorithm="sha256").hexdigest()
    now, store = timezone.now(), SessionStore()
    note, is_new = Session.objects.select_for_update().get_or_create(
        session_key=key[:40], defaults={"expire_date": now}
    )
    if not is_new and note.expire_date > now:
        guests = Player.objects.filter(username=None, is_active=True, gone=False)
        if guest := guests.filter(pk=store.decode(note.session_data).get("guest", 0)).first():
            return guest
    guest = services.create_guest_within_limit(request)
    note.session_data = store.encode({"guest": guest.pk})
    note.expire_date = now + _RETRIES_WITHIN
    note.save()
    return guest
