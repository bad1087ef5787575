import re

import pytest
from django.contrib.auth.models import Permission
from django.test import Client

import tables
from euchre_site.accounts.models import Player
from euchre_site.moderation import reports
from tests.tables.party import Party, say

pytestmark = pytest.mark.django_db

REPORTS, PLAYERS = "/admin/moderation/report/", "/admin/accounts/player/"
TABLES = "/admin/tables/table/"


@pytest.fixture
def operator(client):
    client.player = Player.objects.create_superuser("operator")
    client.force_login(client.player)
    return client


def act(client, page, action, row):
    return client.post(page, {"action": action, "_selected_action": row}, follow=True)


def test_the_operator_reads_a_report_as_text_and_resolves_it(operator):
    party = Party()
    say(party.code, party.players[1], "<i>Fool</i>")
    report = reports.make(party.host, party.players[1], "<u>Rude</u>", party.code)
    assert "&lt;u&gt;Rude" in operator.get(REPORTS, {"resolved_at__isempty": 1}).text
    page = operator.get(f"{REPORTS}{report.pk}/change/").text
    assert "&lt;i&gt;Fool" in page and "&lt;u&gt;Rude" in page and 'value="resolve"' in page
    act(operator, REPORTS, "resolve", report.pk)
    report.refresh_from_db()
    assert report.resolved_by == operator.player
    assert "Rude" not in operator.get(REPORTS, {"resolved_at__isempty": 1}).text


def test_a_banned_browser_is_told_and_is_itself_again_once_the_ban_is_lifted(operator):
    party, browser = Party(), Client()
    rude = party.players[1]
    browser.force_login(Player.objects.get(pk=rude))
    report = reports.make(party.host, rude, "Rude")
    act(operator, REPORTS, "ban", report.pk)
    report.refresh_from_db()
    assert report.resolved_at and party.seat(1)["kind"] == "bot"
    players = Player.objects.count()
    for answer in browser.get(f"/t/{party.code}/"), browser.post("/play/"):
        assert (answer.status_code, "You have been banned" in answer.text) == (403, True)
    assert browser.get("/api/v1/me/").json()["code"] == "forbidden"
    assert Player.objects.count() == players
    act(operator, PLAYERS, "unban", rude)
    assert browser.get("/api/v1/me/").json()["id"] == rude


def test_the_operator_cannot_ban_themselves(operator):
    assert "not banned" in act(operator, PLAYERS, "ban", operator.player.pk).text
    assert Player.objects.get(pk=operator.player.pk).is_active


def test_no_page_shows_a_secret_or_a_card_and_no_filter_spells_one_out(operator):
    party = Party()
    table = party.table
    pages = [TABLES, f"{TABLES}{table.id}/change/", f"{TABLES}?q=Player&status__exact=playing"]
    for path in *pages, f"{PLAYERS}?q=Player", f"{PLAYERS}{party.host}/change/":
        page = operator.get(path).text
        assert "Player 0" in page and table.secret not in page
        assert not re.search(r"\b[9TJQKA][CDHS]\b", page)
    assert set(re.findall(r"/admin/tables/(\w+)/", operator.get("/admin/").text)) == {"table"}
    assert operator.get(TABLES, {"secret__startswith": table.secret[0]}).status_code == 400
    assert operator.get(PLAYERS, {"password__startswith": "!"}).status_code == 400


def test_no_row_can_be_added_edited_or_deleted(operator):
    party = Party()
    for page, row in (TABLES, party.table.id), (PLAYERS, party.host):
        for path in "add/", f"{row}/change/", f"{row}/delete/":
            assert operator.post(page + path, {"post": "yes"}).status_code == 403


def test_staff_who_may_only_look_cannot_act(client):
    party, reader = Party(), Player.objects.create_user("reader", is_staff=True)
    reader.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    client.force_login(reader)
    assert act(client, TABLES, "close", party.table.id).status_code == 200
    assert act(client, PLAYERS, "ban", party.host).status_code == 200
    assert tables.is_open(party.code) and party.seat(0)["kind"] == "human"
