"""A player moves to another device by a link that lasts five minutes and works once."""

import json
import re
from copy import deepcopy
from datetime import timedelta

import pytest
import segno
from django.core import serializers
from django.test import Client
from django.utils import timezone

from euchre_site.accounts import personal_data, sign_in_links
from euchre_site.accounts.models import DeviceLink, GuestSession, Player
from euchre_site.moderation import bans
from tests.euchre_site.test_accounts import matches, me, open_socket, sign_up
from tests.tables.party import PASSWORD, SOLO, Party, browser, guest, member, race

pytestmark = pytest.mark.django_db

MOVE, OPEN = "/account/move/", "/account/continue/"


def link_in(page):
    return re.search(r'id="address"[^>]* value="([^"]+)"', page.text)[1]


def make_link(client):
    return link_in(client.post(MOVE, {"password": PASSWORD}))


def ask(client, link):
    return client.post(OPEN, {"link": link})


def press(client, link, choice="continue"):
    return client.post(OPEN, {"link": link, "choice": choice})


def works(link):
    return press(browser(), link).status_code == 302


@pytest.mark.parametrize("make_player", [guest, member])
def test_a_link_signs_one_more_device_in_and_the_first_stays(make_player):
    ada = make_player()
    phone, tablet, late = browser(ada), browser(), browser()
    link = make_link(phone)
    assert press(tablet, link).status_code == 302
    assert "That link doesn’t work" in press(late, link).text
    assert (me(phone), me(tablet), me(late)) == (ada, ada, None)


def test_opening_a_link_only_asks_and_a_preview_learns_no_name():
    link, tablet = make_link(browser(guest("<i>Zelda"))), browser()
    preview = tablet.get(link)
    assert preview.status_code == 200 and "Zelda" not in preview.text
    for pasted in link, f" {link}\n", link.partition("#")[2]:
        assert "Continue as <bdi>&lt;i&gt;Zelda</bdi>?" in ask(tablet, pasted).text
    assert (me(tablet), Player.objects.count()) == (None, 1)
    assert works(link)


def test_the_secret_is_in_no_path_cache_row_or_download():
    phone = browser(guest())
    page = phone.post(MOVE)
    link = link_in(page)
    address, _, secret = link.partition("#")
    assert (address, len(secret)) == (f"http://testserver{OPEN}", 32)
    assert segno.make(link).svg_inline(light="#fff", omitsize=True) in page.text
    for answer in page, ask(browser(), link):
        assert "no-store" in answer["Cache-Control"]
    assert secret not in serializers.serialize("json", DeviceLink.objects.all())
    data = json.loads(phone.get("/account/download/").getvalue())
    assert [set(row) for row in data["device_links"]] == [{"expires_at"}]
    assert len(data["guest_sessions"]) == 1


def test_an_account_needs_its_password_and_a_get_makes_no_link():
    phone = browser(member())
    assert 'type="password"' in phone.get(MOVE).text
    assert "That is not your password" in phone.post(MOVE, {"password": "wrong"}).text
    assert phone.post(MOVE).status_code == 400
    assert browser(guest()).get(MOVE).status_code == 200
    assert browser().post(MOVE).url == OPEN
    assert not DeviceLink.objects.exists()


def test_a_link_lasts_five_minutes(monkeypatch):
    start = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: start)
    link, tablet = make_link(browser(guest())), browser()
    monkeypatch.setattr(timezone, "now", lambda: start + timedelta(seconds=299))
    assert ask(tablet, link).status_code == 200
    monkeypatch.setattr(timezone, "now", lambda: start + timedelta(seconds=300))
    assert not works(link)


def change_password(client, player):
    new = {"password1": "left bower 22", "password2": "left bower 22"}
    client.post("/account/password/change/", {"oldpassword": PASSWORD, **new})


def ban_and_lift(client, player):
    bans.ban(player)
    bans.unban(player)


@pytest.mark.parametrize(
    ("make_player", "happens"),
    [
        pytest.param(guest, lambda client, _: make_link(client), id="a new link"),
        pytest.param(guest, lambda client, _: client.post("/account/logout/"), id="logging out"),
        pytest.param(guest, lambda client, _: sign_up(client), id="signing up"),
        pytest.param(guest, lambda client, _: client.post("/account/delete/"), id="deletion"),
        (guest, ban_and_lift),
        (member, change_password),
    ],
)
def test_a_link_ends_early(make_player, happens):
    ada = make_player()
    phone = browser(ada)
    link = make_link(phone)
    happens(phone, ada)
    assert not works(link)


def test_deletion_leaves_no_link_or_session_behind():
    ada = guest()
    make_link(browser(ada))
    personal_data.erase(Player.objects.get(pk=ada))
    assert not DeviceLink.objects.exists() and not GuestSession.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_of_four_who_press_at_once_one_gets_in():
    ada = guest()
    link, devices = make_link(browser(ada)), [browser() for _ in range(4)]
    race(*[(press, device, link) for device in devices])
    assert sorted(me(device) or 0 for device in devices) == [0, 0, 0, ada]


def test_a_press_whose_answer_was_lost_can_be_made_again_but_not_one_that_was_heard():
    ada, tablet = guest(), browser()
    link = make_link(browser(ada))
    ask(tablet, link)
    cookies = deepcopy(tablet.cookies)
    press(tablet, link)
    tablet.cookies = cookies
    assert not works(link)
    press(tablet, link)
    assert me(tablet) == ada
    del tablet.cookies["sessionid"]
    assert press(tablet, link).status_code == 400


@pytest.mark.parametrize("make_player", [guest, member])
@pytest.mark.parametrize("choice", ["merge", "replace"])
def test_a_guest_on_the_new_device_is_merged_only_when_asked(make_player, choice):
    party, ada = Party(SOLO), make_player()
    played = [str(party.finish().id)]
    link, tablet = make_link(browser(ada)), browser(party.host)
    closed = open_socket(party, tablet.session.session_key)
    page = press(tablet, link, "continue").text
    assert "with 1 finished match." in page and "checked" not in page
    assert me(tablet) == party.host
    press(tablet, link, choice)
    assert me(tablet) == ada and closed()
    assert Player.objects.get(pk=party.host).gone == (choice == "merge")
    assert matches(tablet) == (played if choice == "merge" else [])
    if choice == "replace":
        assert matches(browser(party.host)) == played


def test_an_account_on_the_new_device_is_logged_out_and_never_merged():
    ada, ben = guest(), member("Ben")
    link, tablet = make_link(browser(ada)), browser(ben)
    assert "will be logged out here" in press(tablet, link, "merge").text
    assert me(tablet) == ben
    press(tablet, link, "replace")
    assert (me(tablet), me(browser(ben))) == (ada, ben)


def test_a_link_opened_on_its_own_device_is_not_used_up():
    phone = browser(guest())
    link = make_link(phone)
    assert "here already" in press(phone, link, "merge").text
    assert works(link)


@pytest.mark.parametrize("signs_up", [0, 1])
def test_signing_up_on_one_device_ends_the_guest_on_the_other(signs_up):
    party = Party(SOLO)
    devices = [browser(party.host), browser()]
    press(devices[1], make_link(devices[0]))
    this, other = devices[signs_up], devices[1 - signs_up]
    closed = [open_socket(party, each.session.session_key) for each in (this, other)]
    sign_up(this)
    assert (me(this), me(other)) == (party.host, None)
    assert [each() for each in closed] == [False, True]


@pytest.mark.parametrize("pasted", ["", "#", "hello", "\0", "é" * 5000, "http://[#1"], ids=len)
def test_what_is_no_link_is_refused_in_plain_words(pasted):
    answer = press(browser(), pasted)
    assert answer.status_code == 400 and "That link doesn’t work" in answer.text


def test_the_log_in_page_takes_a_pasted_link():
    assert f'action="{OPEN}"' in browser().get("/account/login/").text


def test_making_and_trying_links_have_limits(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(sign_in_links.TRIES_AN_ADDRESS, "amount", 2)
    phone, tablet = browser(guest()), Client(REMOTE_ADDR="127.0.0.77")
    links = [make_link(phone) for _ in range(10)]
    assert "You can make 10 links an hour" in phone.post(MOVE).text
    assert [ask(tablet, links[-1]).status_code for _ in range(3)] == [200, 200, 429]
