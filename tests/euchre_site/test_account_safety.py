"""Nobody gets into an account by way of a browser that was left logged in."""

import re
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.contrib.sessions.backends.db import SessionStore as DjangosStore
from django.contrib.sessions.models import Session
from django.core import mail
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from euchre_site.accounts import sessions, sockets, tokens
from euchre_site.accounts.models import Player
from tests.euchre_site.test_accounts import log_in, me, open_socket, sign_up
from tests.tables.party import PASSWORD, SOLO, Party, browser, guest, member

pytestmark = pytest.mark.django_db

NEW_PASSWORD = {"password1": "left bower 22", "password2": "left bower 22"}


def signed_up(username="ada"):
    client = browser()
    sign_up(client, username, email=f"{username}@example.org")
    return client


def change_email(client, address, password=PASSWORD):
    form = {"email": address, "password": password, "action_add": ""}
    return client.post("/account/email/", form)


def address_of(username):
    return Player.objects.get(username=username).email


def reset_link(address):
    browser().post("/account/password/reset/", {"email": address})
    return re.search(r"/account/password/reset/key/\S+", mail.outbox[-1].body)[0]


def program_of(player):
    token = tokens.issue(Player.objects.get(pk=player))
    return Client(headers={"Authorization": f"Bearer {token}"}), token


@pytest.mark.parametrize("password", ["", "wrong"])
@pytest.mark.parametrize("action", ["add", "remove", "primary", "send"])
def test_the_address_stays_without_the_password(password, action):
    client = signed_up()
    for address in ("thief@example.org", "ada@example.org"):
        form = {"email": address, "password": password, f"action_{action}": ""}
        assert "field-error" in client.post("/account/email/", form).text
    assert (address_of("ada"), mail.outbox) == ("ada@example.org", [])


def test_the_old_address_is_told_of_the_new_one_and_its_reset_links_die():
    client = signed_up()
    link, opened = reset_link("ada@example.org"), browser()
    form = opened.get(link).url
    change_email(client, "New@Example.org")
    assert address_of("ada") == "new@example.org"
    assert mail.outbox[-1].to == ["ada@example.org"] and "new@example.org" in mail.outbox[-1].body
    assert "no longer works" in browser().get(link, follow=True).text
    opened.post(form, NEW_PASSWORD)
    assert Player.objects.get(username="ada").check_password(PASSWORD)


@pytest.mark.parametrize("address", ["bo@example.org", "BO@Example.ORG", "operator@example.org"])
def test_another_accounts_address_is_refused_in_any_letter_case(address):
    signed_up("bo")
    Player.objects.create_superuser("operator", "Operator@example.org", PASSWORD)
    client = signed_up()
    assert "Another account" in change_email(client, address).text
    assert "Another account" not in change_email(client, address, "wrong").text
    assert "field-error" in sign_up(browser(), "cy", email=address).text
    assert (address_of("ada"), Player.objects.count(), mail.outbox) == ("ada@example.org", 3, [])


def test_guesses_at_the_password_are_limited(settings):
    client = signed_up()
    settings.RATE_LIMITS = True
    for _ in range(10):
        change_email(client, "thief@example.org", "wrong")
    assert change_email(client, "thief@example.org").status_code == 429


def test_a_guest_gets_an_address_and_a_password_only_by_signing_up():
    visitor = guest()
    client = browser(visitor)
    assert change_email(client, "thief@example.org").url == "/account/signup/"
    assert client.post("/account/password/set/", NEW_PASSWORD).url == "/account/signup/"
    player = Player.objects.get(pk=visitor)
    assert not player.email and not player.has_usable_password()


def test_an_address_left_on_a_guest_does_not_pass_to_the_account():
    visitor = guest()
    Player.objects.filter(pk=visitor).update(email="thief@example.org")
    EmailAddress.objects.create(user_id=visitor, email="thief@example.org", primary=True)
    sign_up(browser(visitor))
    browser().post("/account/password/reset/", {"email": "thief@example.org"})
    assert (address_of("ada"), mail.outbox) == ("", [])


@pytest.mark.parametrize("enter", [sign_up, lambda client: log_in(client, member())])
def test_a_guests_token_dies_when_someone_logs_in_or_signs_up_at_that_browser(enter):
    party = Party(SOLO)
    program, token = program_of(party.host)
    ended = open_socket(party, token)
    assert me(program) == party.host
    enter(browser(party.host))
    assert me(program) is None and ended()


def by_link(player, monkeypatch):
    client = browser()
    client.post(client.get(reset_link("ada@example.org")).url, NEW_PASSWORD)


def by_form(player, monkeypatch):
    browser(player).post("/account/password/change/", {"oldpassword": PASSWORD, **NEW_PASSWORD})


def by_operator(player, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW_PASSWORD["password1"])
    call_command("changepassword", "ada")


@pytest.mark.parametrize("replace_password", [by_link, by_form, by_operator])
def test_a_new_password_ends_tokens_sessions_and_sockets(replace_password, monkeypatch):
    party = Party(SOLO)
    thief = browser(party.host)
    sign_up(thief, email="ada@example.org")
    (program, token), cookie = program_of(party.host), thief.session.session_key
    ended = [open_socket(party, credential) for credential in (token, cookie)]
    assert me(program) == me(thief) == sessions.player_id(cookie) == party.host
    replace_password(party.host, monkeypatch)
    assert (sessions.player_id(cookie), me(program), me(thief)) == (None, None, None)
    assert all(has_ended() for has_ended in ended)


@pytest.mark.parametrize("visitor", [lambda: None, guest, member])
def test_the_admin_offers_anyone_else_a_login_form_that_leads_back(visitor):
    Player.objects.create_superuser("operator", password=PASSWORD)
    client, wanted = browser(visitor()), "/admin/tables/table/"
    form = client.get(wanted, follow=True)
    assert form.status_code == 200 and f'name="next" value="{wanted}"' in form.text
    login = {"login": "operator", "password": PASSWORD, "next": wanted}
    page = client.post("/account/login/", login, follow=True)
    assert (page.status_code, page.redirect_chain) == (200, [(wanted, 302)])


@pytest.mark.parametrize("key", ["abcdefgh\0ijk", r'"abcdefgh\000ijk"', "é" * 32, "a" * 5000])
def test_a_cookie_that_we_cannot_have_made_is_a_strangers(key):
    cookie = f"sessionid={key}"
    for path in ("/", "/account/login/", "/api/v1/leaderboard/"):
        assert Client().get(path, HTTP_COOKIE=cookie).status_code == 200
    assert sockets.identify({"headers": [(b"cookie", cookie.encode("latin-1"))]})[0] is None


def test_a_sockets_cookie_is_good_until_it_expires_or_its_player_is_banned():
    expired, banned = guest(), guest()
    keys = [browser(player).session.session_key for player in (expired, banned)]
    assert [sessions.player_id(key) for key in keys] == [expired, banned]
    Session.objects.filter(pk=keys[0]).update(expire_date=timezone.now() - timedelta(seconds=1))
    Player.objects.filter(pk=banned).update(is_active=False)
    assert [sessions.player_id(key) for key in keys] == [None, None]


def test_a_session_that_djangos_own_store_saved_still_opens():
    player, stored = guest(), DjangosStore()
    stored.update(dict(browser(player).session.items()))
    stored.create()
    assert sessions.player_id(stored.session_key) == player
