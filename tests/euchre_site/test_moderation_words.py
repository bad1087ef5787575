"""What is told to someone who is banned, and what is kept from someone who is muted."""

import json

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator
from django.urls import reverse

from euchre_site.accounts import personal_data, sockets
from euchre_site.accounts.models import Player
from euchre_site.moderation import bans, blocks
from tables.domain import seating
from tables.infra.refusals import Refusal
from tables.store.commit import commit
from tests.euchre_site.test_account_safety import program_of
from tests.euchre_site.test_accounts import log_in, me
from tests.euchre_site.test_moderation import heard
from tests.euchre_site.test_personal_data import everything
from tests.tables.party import Party, browser, guest, member, say

pytestmark = pytest.mark.django_db


def is_ban_page(answer, player):
    return answer.status_code == 403 and f"number <strong>{player}</strong>" in answer.text


@pytest.mark.parametrize("make_player", [guest, member])
def test_pages_and_the_api_tell_of_a_ban_and_give_the_number_to_quote(make_player):
    rude = make_player()
    client, (program, _) = browser(rude), program_of(rude)
    bans.ban(rude)
    for path in "/", "/account/", "/account/signup/", "/account/move/":
        assert is_ban_page(client.get(path), rude)
    for caller, status in (client, 403), (program, 401):
        answer = caller.get("/api/v1/me/")
        message = answer.json()["message"]
        assert answer.status_code == status
        assert "banned" in message and f"player number {rude}." in message


def test_logging_in_tells_of_a_ban_only_with_the_right_password_and_costs_no_guest():
    rude, visitor = member(), guest()
    bans.ban(rude)
    client = browser(visitor)
    assert "banned" not in log_in(client, rude, "wrong").text
    assert is_ban_page(log_in(client, rude), rude)
    assert me(client) == visitor


def test_somebody_else_can_log_in_at_a_banned_browser_and_takes_nothing_over():
    rude, spouse = guest(), member()
    client = browser(rude)
    bans.ban(rude)
    assert client.get("/account/login/").status_code == 200
    log_in(client, spouse)
    assert me(client) == spouse and not Player.objects.get(pk=rude).gone


def test_a_banned_player_can_download_their_data_unless_a_new_password_ended_the_session():
    rude = member()
    client = browser(rude)
    bans.ban(rude)
    assert json.loads(client.get("/account/download/").getvalue())["player"]["id"] == rude
    Player.objects.filter(pk=rude).update(password="another")
    answer = client.get("/account/download/")
    assert is_ban_page(answer, rude) and "Download my data" not in answer.text


@pytest.mark.parametrize("path", ["/ws/v1/tables/1/", "/ws/v1/lobby/"])
def test_a_socket_that_comes_back_after_a_ban_is_told_but_the_lobby_still_lists(path, monkeypatch):
    rude = guest()
    cookie = f"sessionid={browser(rude).session.session_key}".encode()
    bans.ban(rude)

    async def inner(scope, receive, send):
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.send", "text": json.dumps({"as": scope["player_id"]})})
        await send({"type": "websocket.close", "code": 1000})

    async def talk():
        socket = WebsocketCommunicator(sockets.IdentifyPlayer(inner), path, [(b"cookie", cookie)])
        await socket.connect(10)
        return await socket.receive_json_from(10), (await socket.receive_output(10))["code"]

    # On the test's own thread, which alone can see its transaction.
    monkeypatch.setattr(sockets.database, "run", lambda work, *args: sync_to_async(work)(*args))
    frame, code = async_to_sync(talk)()
    if "lobby" in path:
        assert frame == {"as": None}
    else:
        assert (frame["code"], code) == ("forbidden", 4403) and "banned" in frame["message"]


def test_a_deleted_player_is_not_told_that_they_are_banned():
    party = Party(("person", "open", "open", "open"), start=False)
    rude, deleted = guest(), guest()
    client, (program, _) = browser(deleted), program_of(deleted)
    bans.ban(rude)
    personal_data.erase(Player.objects.get(pk=deleted))
    for player, words in (rude, "banned"), (deleted, "signed out"):
        with pytest.raises(Refusal, match=words):
            commit(party.code, seating.sit, player, 1)
    assert "banned" not in client.get("/").text + program.get("/api/v1/me/").text


@pytest.mark.parametrize("silence", [blocks.mute, blocks.block])
def test_nothing_changes_for_someone_who_is_muted_or_blocked(silence):
    party = Party()
    rude = party.players[1]
    client = browser(rude)

    def seen():
        lists = [client.get(f"/api/v1/{kind}/").json() for kind in ("mutes", "blocks")]
        return lists, party.state(rude)["table"], everything(Player.objects.get(pk=rude))

    before = seen()
    silence(party.host, rude)
    assert seen() == before
    say(party.code, rude, "Hello")
    assert (heard(party.code, rude), heard(party.code, party.host)) == (["Hello"], [])


@pytest.mark.parametrize(
    ("first", "left", "second"), [("unmute", "blocked", "unblock"), ("unblock", "muted", "unmute")]
)
def test_undoing_one_of_a_mute_and_a_block_says_that_the_other_stands(first, left, second):
    ada, rude = guest(), guest()
    blocks.mute(ada, rude)
    blocks.block(ada, rude)
    client = browser(ada)
    assert f"are still {left}" in client.post(reverse(first, args=[rude]), follow=True).text
    assert "are still" not in client.post(reverse(second, args=[rude]), follow=True).text
