"""Lets a repeated request find what the first one made, in whichever web process it arrives."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from euchre_site.accounts.sessions import SessionStore


@contextmanager
def note(purpose: str, key: str, lasts: timedelta) -> Iterator[dict[str, Any]]:
    """What was last noted under this key, for the block to read and change in one transaction.

    It is kept as a short session, whose row makes requests with the same key wait their turn.
    """
    digest = salted_hmac(purpose, key, algorithm="sha256").hexdigest()
    with transaction.atomic():
        now, store = timezone.now(), SessionStore()
        row, _ = Session.objects.select_for_update().get_or_create(
            session_key=digest[:40], defaults={"expire_date": now}
        )
        before = store.decode(row.session_data) if row.expire_date > now else {}
        after = dict(before)
        yield after
        if after != before:
            row.session_data, row.expire_date = store.encode(after), now + lasts
            row.save()
