"""What the end of a session, and a table that waits for someone, mean for news and pushes."""

from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest

from euchre_site.accounts import tokens
from euchre_site.accounts.models import Player
from euchre_site.accounts.signals import access_ended, access_renewed
from euchre_site.notifications import news
from euchre_site.notifications.models import Subscription


@receiver(access_ended)
def end(player_id: int, credential: str | None, **_: Any) -> None:
    rows = Subscription.objects.filter(player=player_id)
    (rows if credential is None else rows.filter(credential=credential)).delete()
    news.publish([player_id], news.AccessEnded(credential))


@receiver(access_renewed)
def renew(player_id: int, credential: str, new_credential: str, **_: Any) -> None:
    rows = Subscription.objects.filter(player=player_id, credential=credential)
    rows.update(credential=new_credential)
    news.publish([player_id], news.AccessRenewed(credential, new_credential))


@receiver(user_logged_in)
def pass_on(request: HttpRequest, user: Player, **_: Any) -> None:
    """A guest who logs in keeps what they asked for in this browser, under its new session."""
    if old_key := request.COOKIES.get(settings.SESSION_COOKIE_NAME):
        rows = Subscription.objects.filter(credential=tokens.digest(old_key), player__username=None)
        if rows.exists():
            request.session.save()
            rows.update(player=user, credential=tokens.of_session(request))
