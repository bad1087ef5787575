import re
from uuid import uuid4

import pytest
from django.core import mail
from django.test import Client

import tables
from euchre_site.accounts import tokens
from euchre_site.accounts.models import Player, Token
from euchre_site.moderation import blocks
from tables.domain import hosting, presence
from tables.domain.state import Connection
from tables.infra import hub
from tables.store.commit import commit
from tables.upkeep import connections
from tests.tables.party import PASSWORD, SOLO, Party, browser, guest, member, refusal, say

pytestmark = pytest.mark.django_db


def me(client):
    return client.get("/api/v1/me/").json().get("id")


def matches(client):
    return [match["id"] for match in client.get("/api/v1/matches/").json()["results"]]


def sign_up(client, username="ada", **extra):
    form = {"username": username, "password1": PASSWORD, "password2": PASSWORD, **extra}
    return client.post("/account/signup/", form)


def log_in(client, player, password=PASSWORD):
    login = Player.objects.get(pk=player).username
    return client.post("/account/login/", {"login": login, "password": password})


def open_socket(party, credential):
    socket = Connection(uuid4(), party.host, hub.PROCESS_ID, tokens.digest(credential))
    commit(party.code, presence.arrive, socket)
    return lambda: socket.id in connections.revoked(hub.PROCESS_ID)


def test_a_guest_signs_up_in_place_and_keeps_history_and_seat():
    party = Party(SOLO)
    match = party.finish()
    commit(party.code, hosting.start, party.host)
    client = browser(party.host)
    assert sign_up(client).status_code == 302
    assert (me(client), matches(client)) == (party.host, [str(match.id)])
    second_device = browser()
    log_in(second_device, party.host)
    assert party.state(me(second_device))["seat"] == 0


@pytest.mark.parametrize("username", ["ADA", "x" * 31, "a\0b", ""])
def test_a_username_that_is_taken_or_unusable_is_refused_on_the_form(username):
    sign_up(browser())
    assert "field-error" in sign_up(browser(), username).text
    assert Player.objects.count() == 1


def test_a_guest_who_logs_in_brings_their_matches_seat_and_blocks():
    party, account, pest = Party(SOLO), member(), guest()
    match = party.finish()
    commit(party.code, hosting.start, party.host)
    blocks.block(party.host, pest)
    hand = party.state(party.host)["view"]["hand"]
    client = browser(party.host)
    log_in(client, account)
    assert (me(client), matches(client)) == (account, [str(match.id)])
    state = party.state(account)
    assert (state["view"]["hand"], state["is_host"]) == (hand, True)
    assert [player.pk for player in blocks.blocked_by(account)] == [pest]
    board = client.get("/api/v1/leaderboard/").json()["results"]
    assert [(row["player"]["id"], row["played"]) for row in board] == [(account, 1)]


def test_a_wrong_password_moves_nothing():
    visitor = guest()
    client = browser(visitor)
    assert "not correct" in log_in(client, member(), "wrong").text
    assert me(client) == visitor


def test_login_attempts_are_limited_on_the_site_and_in_the_admin(settings):
    settings.ACCOUNT_RATE_LIMITS = {}
    account, client = member(), browser()
    for _ in range(5):
        log_in(client, account, "wrong")
    assert "Too many" in log_in(client, account).text
    assert client.get("/admin/login/").url.startswith("/account/login/")


def test_logging_out_ends_that_browsers_sockets_even_those_from_before_signing_up():
    party = Party(SOLO)
    client = browser(party.host)
    here, elsewhere = open_socket(party, client.session.session_key), open_socket(party, "other")
    sign_up(client)
    assert not here()
    client.post("/account/logout/")
    assert here() and not elsewhere()


def test_a_token_is_made_and_revoked_on_the_profile_page():
    party = Party(SOLO)
    client = browser(party.host)
    token = re.search(r'id="token" readonly value="(.+?)"', client.post("/account/tokens/").text)[1]
    program, ended = Client(headers={"Authorization": f"Bearer {token}"}), open_socket(party, token)
    revoke = f"/account/tokens/{Token.objects.get().pk}/revoke/"
    assert revoke in client.get(f"/players/{party.host}/").text
    browser(guest()).post(revoke)
    assert me(program) == party.host
    client.post(revoke)
    assert me(program) is None and ended()


def test_a_password_is_reset_by_email(settings):
    settings.SENDS_EMAIL = True
    sign_up(browser(), email="ada@example.org")
    client = browser()
    client.post("/account/password/reset/", {"email": "ada@example.org"})
    form = client.get(re.search(r"/account/password/reset/key/\S+", mail.outbox[0].body)[0]).url
    client.post(form, {"password1": "left bower 22", "password2": "left bower 22"})
    assert Player.objects.get(username="ada").check_password("left bower 22")


def test_a_new_email_address_replaces_the_old_one_at_once():
    client = browser()
    sign_up(client, email="ada@example.org")
    client.post("/account/email/", {"email": "new@example.org", "password": PASSWORD})
    mail.outbox.clear()
    assert "address is <b>new@example.org" in client.get("/account/email/").text
    for address in ("ada@example.org", "new@example.org"):
        browser().post("/account/password/reset/", {"email": address})
    assert [message.to for message in mail.outbox] == [["new@example.org"]]


def test_a_deleted_account_leaves_other_peoples_matches_whole_and_nameless():
    party = Party(rated=True)
    say(party.code, party.host, "Hello")
    match = party.finish()
    client, friend = browser(party.host), browser(party.players[2])
    data = client.get("/account/download/").json()
    record = friend.get(f"/api/v1/matches/{match.id}/").json()
    assert (data["matches"], data["chat"][0]["text"]) == ([record], "Hello")

    assert client.post("/account/delete/", {"password": "wrong"}).status_code == 400
    client.post("/account/delete/", {"password": PASSWORD})
    assert me(client) is None
    assert friend.get(f"/api/v1/matches/{match.id}/").json()["hands"] == record["hands"]
    for path in ("history", "leaderboard", f"matches/{match.id}", f"matches/{match.id}/replay"):
        page = friend.get(f"/{path}/").text
        assert "Player 2" in page or path == "history"
        assert "Player 0" not in page


def test_a_rated_table_needs_an_account():
    table = ["me", "hard", "hard", "hard"]
    assert refusal(lambda: tables.host_table(guest(), table, rated=True)) == "forbidden"
    assert tables.host_table(member(), table, rated=True).turn_seconds == 30
