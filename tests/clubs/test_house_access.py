"""Every route that names a club or a night, walked by those who may not see it or run it."""

import json
import re

import pytest
from django.apps import apps
from django.db import transaction

from euchre_site.clubs.models import Member
from tests.clubs.furnished import Furnished
from tests.clubs.making import make_club
from tests.tables.party import browser, guest

pytestmark = pytest.mark.django_db

METHODS = "GET", "POST", "PUT", "PATCH", "DELETE"
# Whatever is not here is for organizers. Numbers are written N.
MEMBERS_READ = """
    clubs/N/ clubs/N/parts/ clubs/N/chat/ clubs/N/club.webmanifest clubs/N/join/ clubs/N/leave/
    clubs/N/members/ clubs/N/members/N/ clubs/N/my-link/ clubs/N/tally/ clubs/N/tally.csv
    clubs/N/matches.csv clubs/N/nights/ clubs/N/seasons/ clubs/N/seasons/all/
    clubs/N/seasons/all/table.csv clubs/N/seasons/N/ clubs/N/seasons/N/table.csv
    nights/N/ nights/N/parts/ nights/N/standings/ nights/N/rounds/N/ nights/N/calendar.ics
    nights/N/standings.csv nights/N/rounds.csv nights/N/television/ nights/N/television/screen/
    nights/N/print/ nights/N/scores/N/N/ clubs/N/members.csv
    api/v1/clubs/N/ api/v1/clubs/N/members/ api/v1/clubs/N/chat/
    api/v1/nights/N/ api/v1/nights/N/standings/
"""
MEMBERS_POST = """
    clubs/N/join/ clubs/N/leave/ clubs/N/members/N/ clubs/N/my-link/ clubs/N/play/
    nights/N/ nights/N/parts/ api/v1/clubs/N/chat/
"""


def rows():
    return [list(model.objects.values()) for model in apps.get_app_config("clubs").get_models()]


def send(client, method, route, path, house):
    body = house.bodies.get(route, {})
    if method == "POST" and not house.takes_json(route):
        return client.post(path, body)
    return client.generic(method, path, json.dumps(body), "application/json")


def outsider(who, house):
    if who == "signed out":
        return None
    if who == "another club's organizer":
        return make_club(1, name="Another")[1][0].player_id
    player = guest()
    Member.objects.create(club=house.club, player_id=player, status=who)
    return player


@pytest.mark.parametrize("who", ["signed out", "another club's organizer", "waiting", "removed"])
def test_an_outsider_sees_nothing_of_a_private_club_and_changes_nothing(who):
    house = Furnished()
    client, no_club = browser(outsider(who, house)), dict(house.paths(club=999999, night=999999))
    before, url = rows(), house.club.get_absolute_url()
    # Someone who has asked to join can see that they have, and take it back.
    own = {"waiting": [url, f"{url}join/", f"{url}leave/"], "removed": [f"{url}leave/"]}
    for route, path in house.paths():
        for method in METHODS if route.startswith("api/") else METHODS[:2]:
            if path in own.get(who, []):
                continue
            answer = send(client, method, route, path, house)
            assert answer.status_code in (401, 404, 405), (method, path)
            assert not [each for each in house.secrets if each in answer.text], (method, path)
            if method == "GET" and who == "another club's organizer":
                assert answer.status_code == client.get(no_club[route]).status_code, path
    assert len(no_club) > 50 and rows() == before


def test_a_member_reads_what_is_for_members_and_does_no_organizers_job():
    house = Furnished()
    client, before = browser(house.member.player_id), rows()
    allowed = {"GET": set(), "POST": set()}
    for route, path in house.paths():
        for method in METHODS:
            with transaction.atomic():
                answer = send(client, method, route, path, house)
                if taken := answer.status_code not in (403, 405):
                    allowed.setdefault(method, set()).add(re.sub(r"<.*?>", "N", route))
                transaction.set_rollback(taken)
            assert answer.status_code < 500, (method, path)
            assert house.club.link_key.encode() not in answer.getvalue(), (method, path)
    assert sorted(allowed.pop("GET")) == sorted(MEMBERS_READ.split())
    assert allowed == {"POST": set(MEMBERS_POST.split())}
    assert rows() == before


def test_no_button_of_a_night_does_an_organizers_job_for_a_member():
    house = Furnished()
    client, other, before = browser(house.member.player_id), house.other.pk, rows()
    named = [f"{each} {other}" for each in ("check-in", "check-out", "unpin", "unpair")]
    plain = ["check-in-everyone", "check-out-everyone", "pin", "pair", "finish"]
    for button in *named, *plain, "start 2", "bell 1", "end-table 1 1":
        answer = client.post(f"/nights/{house.night.pk}/parts/", {"do": button})
        assert "Only an organizer" in answer.json()["refusal"], button
    assert rows() == before


def test_an_organizer_opens_every_page_and_opening_changes_nothing():
    house = Furnished()
    client, before = browser(house.organizer.player_id), rows()
    for _, path in house.paths():
        assert client.get(path).status_code in (200, 302, 405), path
    assert rows() == before


def test_an_organizer_reaches_nothing_of_another_club_through_their_own():
    house = Furnished()
    club, (organizer,) = make_club(1, name="Another")
    client, before = browser(organizer.player_id), rows()
    for route, path in house.paths(club=club.pk):
        if re.search(":club>.*<", route):
            for method in METHODS:
                assert send(client, method, route, path, house).status_code != 200, (method, path)
    assert rows() == before
