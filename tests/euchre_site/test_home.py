"""Home, Play now, the hosting form and leaving, as a browser's requests."""

import re

import pytest
from django.utils.html import strip_tags

import tables
from euchre.rules import Rules
from euchre_site.accounts.models import Player
from tests.euchre_site.test_lobby import table_of
from tests.tables.party import SOLO, Party, browser, member

pytestmark = pytest.mark.django_db

BENNY = {"has_rules": "on", "stick_the_dealer": "on", "benny": "on", "target": "10", "deck": "24"}


def words(response):
    return " ".join(strip_tags(response.text).split())


def levels(response):
    return [seat.level for seat in table_of(response).seats[1:]]


def test_a_partners_level_is_picked_apart_and_level_alone_still_means_all_three(client):
    response = client.post("/play/", {"level": "easy", "partner": "hard"})
    assert levels(response) == ["easy", "hard", "easy"]
    assert levels(client.post("/play/", {"level": "easy"})) == ["easy"] * 3
    assert '<option value="hard" selected>' in client.get("/").text
    assert levels(client.post("/play/", {"level": "medium", "partner": ""})) == ["medium"] * 3
    assert " selected>" not in client.get("/").text


def test_an_unknown_level_for_the_partner_opens_no_table(client):
    response = client.post("/play/", {"partner": "open"}, follow=True)
    assert "Choose Easy, Medium or Hard bots." in words(response)
    assert not Player.objects.exists()


@pytest.mark.parametrize("form", ["/house-rules/", "/host/"])
def test_play_now_names_and_uses_your_house_rules_until_you_drop_them(client, form):
    client.post(form, BENNY)
    assert "Your house rules: The Benny" in words(client.get("/"))
    assert table_of(client.post("/play/")).rules == {"benny": True}
    client.post("/house-rules/")
    assert "Your house rules" not in words(client.get("/"))
    assert table_of(client.post("/play/")).rules == {}


def test_house_rules_that_clash_are_refused_and_the_old_ones_kept(client):
    client.post("/house-rules/", BENNY)
    response = client.post("/house-rules/", BENNY | {"no_trump": "on"})
    assert (response.status_code, "go with “No trump”" in words(response)) == (400, True)
    assert table_of(client.post("/play/")).rules == {"benny": True}


@pytest.mark.parametrize(("clock", "seconds"), [("none", 30), ("", 30), ("60", 60)])
def test_checking_rated_chooses_a_clock_unless_you_did(clock, seconds):
    table = table_of(browser(member()).post("/host/", {"rated": "on", "clock": clock}))
    assert (table.rated, table.turn_seconds) == (True, seconds)


def test_a_rated_table_sets_remembered_rules_aside_and_they_are_still_remembered():
    client = browser(member())
    refused = client.post("/host/", BENNY | {"rated": "on"})
    assert "played by the standard rules" in words(refused)
    client.post("/house-rules/", BENNY)
    assert table_of(client.post("/host/", BENNY | {"rated": "on"})).rules == {}
    assert table_of(client.post("/play/")).rules == {"benny": True}


def test_a_finished_table_is_listed_with_your_score_first_until_you_leave_it():
    party = Party(("medium", "person", "medium", "medium"), rules=Rules(target=1))
    party.finish()
    client, (them, us) = browser(party.host), party.game.score
    home = client.get("/")
    assert f"Finished: us {us}, them {them}" in words(home)
    assert f'href="/t/{party.code}/"' in home.text
    assert home.context["pressing"] is None
    client.post(f"/t/{party.code}/leave/")
    assert party.code not in client.get("/").text


def test_a_daily_game_and_a_second_try_are_labeled_and_the_game_comes_first():
    party = Party(SOLO, rules=Rules(target=1))
    match, client = party.finish(), browser(party.host)
    client.post("/daily/")
    assert client.post(f"/matches/{match.id}/again/0/").status_code == 302
    home = client.get("/")
    labels = re.findall(r'class="badge">(.*?)<', home.text)
    assert labels == ["Daily deals", "Second try"]
    assert home.context["pressing"].label == "Daily deals"


def test_a_table_where_people_wait_comes_before_a_later_game_with_bots():
    party = Party(("person", "person", "open", "open"), start=False)
    client = browser(party.host)
    client.post("/play/")
    assert client.get("/").context["pressing"].code == party.code


@pytest.mark.parametrize(("rated", "start"), [(True, True), (True, False), (False, True)])
def test_leaving_warns_of_a_loss_only_in_a_rated_match(rated, start):
    party = Party(rated=rated, start=start)
    page = words(browser(party.host).get(f"/t/{party.code}/leave/"))
    assert ("Leaving counts as a loss" in page) == (rated and start)


def test_someone_whose_partner_left_a_rated_match_is_told_when_leaving_is_a_loss():
    party = Party(rated=True)
    tables.leave(party.code, party.players[2])
    for seat, told in [(0, True), (1, False)]:
        page = words(browser(party.players[seat]).get(f"/t/{party.code}/leave/"))
        assert ("If your side was behind" in page) == told


def test_a_face_picked_on_the_account_page_reaches_the_table():
    party = Party(SOLO)
    client, back = browser(party.host), f"?table={party.code}"
    assert client.post(f"/account/face/{back}", {"face": "7"}).url == f"/account/{back}"
    for wrong in ("0", "25", "seven", ""):
        page = client.post("/account/face/", {"face": wrong}, follow=True)
        assert "Choose one of the faces." in words(page)
    assert party.seat(0)["face"] == 7
    assert re.findall(r'value="(\d+)"[^>]* checked', page.text) == ["7"]
