"""Every route, walked by those who have no right to a live match or to another player's things."""

import re

import pytest
from django.test import Client

from bots.puzzles import shipped
from euchre_site.accounts import tokens
from euchre_site.accounts.models import Player, Token
from euchre_site.history.models import Upload
from euchre_site.learn.models import LessonProgress, PuzzleAttempt
from tables.models import Seat
from tests.clubs.making import make_club
from tests.euchre.positions import random_record
from tests.euchre_site.addresses import routes
from tests.euchre_site.friendly import befriend, invite, invited_to, standings
from tests.support.audit import CARD
from tests.tables.party import Party, browser, guest

pytestmark = pytest.mark.django_db
# The fixed cards that adorn some pages, and those that teach the order of trump.
DECORATION = re.compile(
    r'<div class="fan" aria-hidden="true">.*?</div>|<span class="ranked".*?</li>', re.S
)


# These pose fixed cards that belong to no match.
POSED = "learn/lessons/", "puzzle/"
FRIEND = "Wilhelmina"


def give_private_things(player, code):
    """A friend with an invitation, a lesson and a puzzle. Gives a way to read them back."""
    befriend(player, friend := guest(FRIEND))
    assert invite(player, friend, code).status_code == 201
    client, puzzle = browser(player), next(iter(shipped().values()))
    client.post("/learn/lessons/bowers/", {"scenes_done": 1})
    client.post(f"/puzzle/{puzzle.id}/", {"move": puzzle.answers[0]})

    def read():
        kept = [
            list(model.objects.filter(player=player).values())
            for model in (LessonProgress, PuzzleAttempt)
        ]
        assert all(kept)
        return standings(friend), invited_to(friend), kept

    return read, {"slug:slug": "bowers", "slug:puzzle_id": puzzle.id}


@pytest.mark.parametrize("who", ["stranger", "spectator", "another seat", "a club's organizer"])
def test_no_route_fails_shows_a_hidden_card_or_changes_what_is_somebody_elses(who):
    party = Party()
    victim, match = Player.objects.get(pk=party.host), party.table.match
    tokens.issue(victim)
    upload = Upload.objects.create(player=victim, record=random_record(1).to_json())
    private_things, values = give_private_things(victim.pk, party.code)
    values |= {
        "uuid:match": match.id,
        "uuid:id": upload.id,
        "str:id": match.id,
        "str:code": party.code,
        "number:token": Token.objects.get().pk,
        "number:seq": 0,
    }
    player = {
        "stranger": None,
        "spectator": guest(),
        "another seat": party.players[1],
        "a club's organizer": make_club(1)[1][0].player_id,
    }[who]
    before, walked = (party.state(party.host)["view"], private_things()), 0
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
            assert match.secret not in text and FRIEND not in text, (method, path)
            assert route.startswith(POSED) or not CARD.search(text), (method, path)
            assert not (route.startswith("admin/") and answer.status_code == 200), path
            assert answer["Content-Security-Policy"].count("default-src 'self'") == 1
            walked += 1
    assert walked > 300
    assert (party.state(party.host)["view"], private_things()) == before
    assert Seat.objects.filter(player=victim).exists()
    assert (victim.tokens.count(), victim.uploads.count()) == (1, 1)


def test_no_route_takes_a_cookie_without_its_csrf_token():
    player = Player.objects.get(pk=guest())
    client = Client(enforce_csrf_checks=True)
    client.force_login(player)
    for route in routes():
        path = re.sub(r"<\w+:\w+>", "1", route)
        status = client.post(f"/{path}").status_code
        # Making a guest and signing in by a link use no cookie.
        assert status in (403, 404) or route in ("api/v1/guests/", "api/v1/sign-in/"), route
