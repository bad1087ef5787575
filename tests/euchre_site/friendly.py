"""What the tests of friends and invitations share."""

import pytest
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter

from euchre_site.friends import friendships
from tests.tables.party import browser, guest


def friends(*names):
    """New guests. The first is a friend of each of the others."""
    first, *others = map(guest, names or ("Ada", "Bea"))
    for other in others:
        befriend(first, other)
    return first, *others


def befriend(one, other):
    friendships.ask(one, other)
    friendships.ask(other, one)


def listed(player, route):
    answer = browser(player).get(f"/api/v1/{route}/").json()
    assert answer["next"] is None
    return answer["results"]


def standings(player):
    return {row["player"]["id"]: row["status"] for row in listed(player, "friends")}


def invited_to(player):
    return [row["table"] for row in listed(player, "invitations")]


def invite(sender, player, code):
    body = {"player": player, "table": code}
    return browser(sender).post("/api/v1/invitations/", body, "application/json")


@pytest.fixture
def frames(monkeypatch):
    """The news that is sent, as (player, frame)."""
    sent = []
    monkeypatch.setattr(
        "euchre_site.notifications.news.send",
        lambda players, frame: sent.extend((player, frame) for player in players),
    )
    return sent


@pytest.fixture
def limits_on(settings, monkeypatch):
    """With counts of their own, since player ids come round again."""
    settings.RATE_LIMITS = True
    limiter = FixedWindowRateLimiter(storage_from_string("memory://"))
    monkeypatch.setattr("tables.infra.limits._limiter", lambda: limiter)
