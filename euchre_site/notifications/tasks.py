"""Hands pushes to the browsers' push services, from a queue of their own."""

import logging
import time
from urllib.parse import urlsplit

from cachetools import TTLCache
from celery import shared_task

from euchre_site.notifications import endpoints, vapid
from euchre_site.notifications.models import Subscription
from tables.infra import database

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
_GONE = (404, 410)
# A service that has timed out is left alone for a while, so that it holds up no other's pushes.
_silent: TTLCache[str, bool] = TTLCache(maxsize=100, ttl=30)


@shared_task
def deliver(subscription_id: int, message: dict[str, str], useful_until: float) -> None:
    """One try. A push that came much later would be of no use."""
    rows = Subscription.objects.filter(pk=subscription_id, player__is_active=True)
    subscription = database.retrying(rows.first)
    seconds_left = int(useful_until - time.time())
    if subscription is None or seconds_left <= 0:
        return
    if not endpoints.is_allowed(subscription.endpoint) or (
        _post(subscription, message, seconds_left) in _GONE
    ):
        database.retrying(Subscription.objects.filter(endpoint=subscription.endpoint).delete)


def _post(subscription: Subscription, message: dict[str, str], seconds_left: int) -> int | None:
    """Gives the status of the answer, if there was one."""
    # They are slow to import, and most processes never push.
    import requests
    from webpush import WebPush, WebPushSubscription

    address = urlsplit(subscription.endpoint)
    if address.netloc in _silent:
        return None
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    push = WebPush(*vapid.pem_keys(), vapid.contact(), ttl=seconds_left, expiration=3600).get(
        message, WebPushSubscription(endpoint=subscription.endpoint, keys=keys)
    )
    try:
        answer = requests.post(
            subscription.endpoint,
            push.encrypted,
            headers={**push.headers, "Urgency": "high"},
            timeout=TIMEOUT_SECONDS,
            allow_redirects=False,
        )
    except requests.RequestException as fault:
        if isinstance(fault, requests.Timeout):
            _silent[address.netloc] = True
        # The fault's own words hold the endpoint, which is the subscriber's secret.
        logger.warning("A push to %s failed: %s", address.netloc, type(fault).__name__)
        return None
    status: int = answer.status_code
    if status >= 300 and status not in _GONE:
        logger.warning("A push to %s was answered with %d", address.netloc, status)
    return status
