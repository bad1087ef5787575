"""What a browser has asked to be told of. It lasts as long as the session that asked."""

from base64 import urlsafe_b64decode
from typing import Annotated

import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from limits import parse

from euchre_site.accounts import tokens
from euchre_site.accounts.locks import players_locked
from euchre_site.accounts.models import Player
from euchre_site.notifications import endpoints
from euchre_site.notifications.models import ENDPOINT_LENGTH, Subscription
from tables.infra import limits
from tables.infra.refusals import Refusal

BROWSERS_A_PLAYER = 10
CHANGES_A_PLAYER = parse("60/hour")


class Keys(msgspec.Struct):
    # Base64url of 65 bytes, and of 16.
    p256dh: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{87}=?\Z")]
    auth: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?\Z")]


class Browser(msgspec.Struct):
    """A browser's `PushSubscription`, as JSON."""

    endpoint: Annotated[str, msgspec.Meta(max_length=ENDPOINT_LENGTH)]
    keys: Keys


def read(body: bytes) -> Browser:
    try:
        browser = msgspec.json.decode(body, type=Browser)
        point = urlsafe_b64decode(browser.keys.p256dh + "=")
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except (msgspec.DecodeError, ValueError, RecursionError) as fault:
        raise Refusal("bad_message", f"That is no push subscription: {str(fault)[:200]}") from None
    if not endpoints.is_allowed(browser.endpoint):
        message = "This browser’s push service is not one that we know. Try another browser."
        raise Refusal("bad_message", message)
    return browser


def of_session(request: HttpRequest) -> QuerySet[Subscription]:
    if not isinstance(request.user, Player):
        return Subscription.objects.none()
    return Subscription.objects.filter(
        player=request.user, credential=tokens.of_session(request), expires_at__gt=timezone.now()
    )


def subscribe(request: HttpRequest, player: Player, topic: str, browser: Browser) -> None:
    message = "You have changed your notifications too often. Try again in an hour."
    limits.spend(CHANGES_A_PLAYER, "subscribe", player.pk, message=message)
    # A session that has just begun has no key until it is saved.
    request.session.save()
    credential = tokens.of_session(request)
    with players_locked(player.pk):
        # A browser has one session and one endpoint, so rows that share only one are outdated.
        Subscription.objects.filter(~Q(credential=credential), endpoint=browser.endpoint).delete()
        own = Subscription.objects.filter(player=player)
        others = own.exclude(credential=credential).values("credential").distinct().count()
        message = f"{BROWSERS_A_PLAYER} of your browsers get notifications. Turn them off in one."
        limits.check_count(others, BROWSERS_A_PLAYER, message)
        fields = {
            "endpoint": browser.endpoint,
            "p256dh": browser.keys.p256dh,
            "auth": browser.keys.auth,
            "expires_at": request.session.get_expiry_date(),
        }
        own.filter(credential=credential).update(**fields)
        row = Subscription(player=player, topic=topic, credential=credential, **fields)
        Subscription.objects.bulk_create([row], ignore_conflicts=True)
