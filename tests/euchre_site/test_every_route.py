"""Every route, walked by those who have no right to a live match or to another player's things."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from euchre_site.accounts import tokens
from euchre_site.accounts.models import Player, Token
from euchre_site.history.models import Upload
from tables.models import Seat
from tests.euchre.positions import random_record
from tests.support.audit import CARD
from tests.tables.party import Party, browser, guest

pytestmark = pytest.mark.django_db
# The fixed cards that adorn some pages, and those that teach the order of trump.
DECORATION = re.compile(
    r'<div class="fan" aria-hidden="true">.*?</div>|<span class="ranked".*?</li>', re.S
)


def routes(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


@pytest.mark.parametrize("who", ["stranger", "spectator", "another seat"])
def test_no_route_fails_shows_a_hidden_card_or_changes_what_is_somebody_elses(who):
    party = Party()
    victim, match = Player.objects.get(pk=party.host), party.table.match
    tokens.issue(victim)
    upload = Upload.objects.create(player=victim, record=random_record(1).to_json())
    values = {
        "uuid:id": upload.id,
        "str:id": match.id,
        "str:code": party.code,
        "number:token": Token.objects.get().pk,
        "number:seq": 0,
    }
    player = {"stranger": None, "spectator": guest(), "another seat": party.players[1]}[who]
    before, walked = party.state(party.host)["view"], 0
    for route in routes():
        path = re.sub(r"<(\w+:\w+)>", lambda name: str(values.get(name[1], victim.pk)), route)
        client = browser(player)
        for method in ("get", "options", "put", "patch", "delete", "post"):
            if route == "account/delete/" and method == "post":
                continue
            answer = getattr(client, method)(f"/{path}")
            text = re.sub(r'(value|data-csrf)="\w{64}"', "", answer.text)
            text = DECORATION.sub("", text)
            assert answer.status_code < 500, (method, path)
            assert match.secret not in text and not CARD.search(text), (method, path)
            assert not (route.startswith("admin/") and answer.status_code == 200), path
            assert answer["Content-Security-Policy"].count("default-src 'self'") == 1
            walked += 1
    assert walked > 300
    assert party.state(party.host)["view"] == before
    assert Seat.objects.filter(player=victim).exists()
    assert (victim.tokens.count(), victim.uploads.count()) == (1, 1)


def test_no_route_takes_a_cookie_without_its_csrf_token():
    player = Player.objects.get(pk=guest())
    client = Client(enforce_csrf_checks=True)
    client.force_login(player)
    for route in routes():
        path = re.sub(r"<\w+:\w+>", "1", route)
        status = client.post(f"/{path}").status_code
        # Making a guest uses no cookie.
        assert status in (403, 404) or route == "api/v1/guests/", route
