import re
from datetime import timedelta

import pytest
from django.utils import timezone

from euchre import Rules
from euchre_site.accounts import personal_data
from euchre_site.accounts.models import Player
from euchre_site.friends import friendships, links, selectors
from euchre_site.friends.models import Decline, Friendship, Invitation, Preferences
from euchre_site.moderation import bans, blocks
from euchre_site.notifications.signals import presence_changed
from euchre_site.startup import cleanup
from tests.euchre_site import friendly
from tests.euchre_site.friendly import befriend, friends, invite, invited_to, listed, standings
from tests.tables.party import Party, browser, guest, member, race, refusal

pytestmark = pytest.mark.django_db
frames, limits_on = friendly.frames, friendly.limits_on


def ask(player, other):
    return browser(player).put(f"/api/v1/friends/{other}/")


def end(player, other):
    assert browser(player).delete(f"/api/v1/friends/{other}/").status_code == 204


def link_of(player):
    return re.search(r"/friends/link/[\w-]+/", browser(player).get("/friends/").text)[0]


@pytest.fixture
def all_online(monkeypatch):
    monkeypatch.setattr("euchre_site.notifications.presence.online", set)


def test_one_asks_the_other_accepts_and_either_can_end_it(frames):
    ada, bea = guest("Ada"), guest("Bea")
    assert [ask(ada, bea).status_code for _ in range(2)] == [204, 204]
    assert listed(bea, "friends") == [
        {"player": {"id": ada, "name": "Ada", "face": None}, "status": "asks"}
    ]
    assert standings(ada) == {bea: "asked"}
    assert frames == [(ada, {"type": "friends"}), (bea, {"type": "friends"})]
    assert "asks to be your friend" in browser(bea).get("/").text
    ask(bea, ada)
    assert (standings(ada), standings(bea)) == ({bea: "friend"}, {ada: "friend"})
    assert "Remove" in browser(ada).get(f"/friends/{bea}/end/").text
    assert standings(ada) == {bea: "friend"}
    end(ada, bea)
    assert standings(ada) == standings(bea) == {}


def test_nobody_asks_themselves_or_someone_who_is_not_there():
    ada = guest()
    assert [ask(ada, other).status_code for other in (ada, 10**30)] == [400, 404]
    assert ask(None, ada).status_code == 401


def test_a_request_that_was_declined_waits_a_week_but_its_decliner_need_not(limits_on):
    ada, bea = guest(), guest()
    ask(ada, bea)
    end(bea, ada)
    assert (ask(ada, bea).status_code, standings(bea)) == (429, {})
    Decline.objects.update(declined_at=timezone.now() - timedelta(days=7, seconds=1))
    assert ask(ada, bea).status_code == 204
    end(bea, ada)
    assert [ask(bea, ada).status_code, ask(ada, bea).status_code] == [204, 204]
    assert standings(ada) == {bea: "friend"}


def test_asking_and_withdrawing_stops_at_three_a_day(limits_on):
    ada, bea = guest(), guest()
    for _ in range(3):
        assert ask(ada, bea).status_code == 204
        end(ada, bea)
    assert ask(ada, bea).json()["message"] == "You can ask one player 3 times a day."


def test_friends_and_unanswered_requests_have_a_limit(limits_on, monkeypatch):
    monkeypatch.setattr(friendships, "FRIENDS_A_PLAYER", 1)
    monkeypatch.setattr(friendships, "UNANSWERED_REQUESTS", 2)
    ada, bea, cy, di = (guest() for _ in range(4))
    assert [ask(ada, other).status_code for other in (bea, cy, di)] == [204, 204, 429]
    assert [ask(other, ada).status_code for other in (bea, cy)] == [204, 429]


@pytest.mark.parametrize("blocker", [0, 1])
def test_a_block_ends_everything_and_reads_the_same_from_both_sides(blocker):
    party = Party(["person", "open", "open", "open"], start=False)
    pair = ada, bea = party.host, guest("Bea")
    befriend(ada, bea)
    invite(ada, bea, party.code)
    blocks.block(pair[blocker], pair[1 - blocker])
    assert standings(ada) == standings(bea) == {} and not Invitation.objects.exists()
    assert ask(ada, bea).json() == ask(bea, ada).json()
    assert ask(ada, bea).status_code == invite(ada, bea, party.code).status_code == 403
    assert browser(bea).get(link_of(ada)).status_code == 404
    browser(bea).post(link_of(ada))
    assert "Add as a friend" not in browser(bea).get(f"/players/{ada}/").text
    blocks.unblock(pair[blocker], pair[1 - blocker])
    assert standings(ada) == {} and invited_to(bea) == []


def test_banned_and_deleted_players_leave_the_list():
    ada, bea, cy = friends("Ada", "Bea", "Cy")
    bans.ban(bea)
    personal_data.erase(Player.objects.get(pk=cy))
    assert standings(ada) == {}
    bans.unban(bea)
    assert standings(ada) == {bea: "friend"}


def test_only_friends_see_who_is_online_or_playing(all_online):
    party = Party(["person", "easy", "easy", "easy"])
    ada, bea = friends()
    befriend(ada, party.host)
    ask(ada, guest("Cy"))
    seen = [(row.get("online"), row.get("playing")) for row in listed(ada, "friends")]
    assert seen == [(True, False), (None, None), (True, True)]
    home = browser(ada).get("/").text
    assert re.findall(r'data-presence="(\w+)"', home) == ["online", "playing"]
    assert f"/friends/{bea}/invite/" in home


def test_someone_who_appears_offline_is_given_away_by_no_route_or_frame(all_online, frames):
    hider, ada = Party(["person", "easy", "easy", "easy"]).host, guest()
    befriend(ada, hider)
    frames.clear()
    presence_changed.send(None, player_id=hider, online=True)
    assert frames == [(ada, {"type": "friends"})]
    browser(hider).post("/friends/appear/", {"offline": ""})
    frames.clear()
    for online in (False, True):
        presence_changed.send(None, player_id=hider, online=online)
    [row] = listed(ada, "friends")
    assert (row["online"], row["playing"], frames) == (False, False, [])
    for path in ("/", "/friends/", "/friends/parts/here/", "/friends/parts/lists/"):
        assert not re.search('data-presence="(online|playing)', browser(ada).get(path).text)
    browser(hider).post("/friends/appear/")
    assert listed(ada, "friends")[0]["playing"]


def test_a_friend_link_does_nothing_until_a_stranger_confirms_it():
    ada, stranger = guest("<b>Ada"), browser()
    link = link_of(ada)
    assert "Be friends with <bdi>&lt;b&gt;Ada" in stranger.get(link).text
    assert (Player.objects.count(), Friendship.objects.count()) == (1, 0)
    assert "are friends" in stranger.post(link, follow=True).text
    stranger.post(link)
    assert list(standings(ada).values()) == ["friend"]


def test_a_replaced_or_made_up_link_makes_no_friend_and_no_guest():
    ada = guest()
    old = link_of(ada)
    browser(ada).post("/friends/link/", {"replace": ""})
    for link in (old, f"/friends/link/{ada}-{'0' * 24}/", "/friends/link/é/"):
        assert browser().post(link).status_code == 404
    assert Player.objects.count() == 1 and browser().get(link_of(ada)).status_code == 200


def test_a_link_only_asks_for_someone_whom_its_owner_removed():
    ada, bea = friends()
    end(ada, bea)
    browser(bea).post(f"/friends/link/{links.key_of(ada)}/")
    assert standings(ada) == {bea: "asks"}


def test_a_past_match_and_a_profile_offer_to_ask_and_lead_back():
    party = Party(["person", "person", "easy", "easy"], rules=Rules(target=1))
    sheet, (ada, bea) = f"/matches/{party.finish().id}/", party.players.values()
    for path in (sheet, f"/players/{bea}/"):
        assert f"/friends/{bea}/ask/" in browser(ada).get(path).text
    assert browser(ada).post(f"/friends/{bea}/ask/", {"next": sheet}).url == sheet
    assert "Request sent" in browser(ada).get(sheet).text
    assert "Accept as a friend" in browser(bea).get(sheet).text
    assert browser(bea).post(f"/friends/{ada}/ask/", {"next": "//example.org"}).url == "/friends/"
    assert "Same four again" not in browser(guest()).get(sheet).text


def test_a_guest_who_logs_in_brings_friends_and_invitations_and_stays_hidden():
    party = Party(["person", "open", "open", "open"], start=False)
    visitor, shared, blocked = friends("Visitor", "Shared", "Blocked")
    account = member()
    for other in (account, party.host):
        befriend(visitor, other)
    ask(account, shared)
    blocks.block(account, blocked)
    invite(party.host, visitor, party.code)
    friendships.set_appear_offline(visitor, True)
    personal_data.merge(*(Player.objects.get(pk=each) for each in (visitor, account)))
    assert standings(account) == {shared: "friend", party.host: "friend"}
    assert invited_to(account) == [party.code] and selectors.appears_offline(account)
    assert Friendship.objects.count() == 2


def test_the_download_has_it_all_and_deletion_leaves_none():
    party = Party(["person", "open", "open", "open"], start=False)
    ada, bea, cy = party.host, guest("Bea"), guest("Cy")
    befriend(ada, bea)
    ask(cy, ada)
    end(ada, cy)
    invite(ada, bea, party.code)
    friendships.set_appear_offline(ada, True)
    data = browser(ada).get("/account/download/").json()
    assert [row["name"] for row in data["friends"] + data["friends_declined"]] == ["Bea", "Cy"]
    assert data["invitations"][0]["code"] == party.code
    assert data["friend_settings"] == [{"appear_offline": True}]
    personal_data.erase(Player.objects.get(pk=ada))
    assert not any(each.objects.exists() for each in (Friendship, Decline, Invitation, Preferences))


def test_an_idle_guest_with_a_friend_is_kept():
    kept, _ = friends(), guest()
    Player.objects.update(date_joined=timezone.now() - timedelta(days=31))
    cleanup.delete_expired()
    assert set(Player.objects.values_list("pk", flat=True)) == set(kept)


@pytest.mark.django_db(transaction=True)
def test_asking_each_other_at_once_makes_one_friendship_and_a_block_beats_an_answer():
    for _ in range(5):
        ada, bea = guest(), guest()
        assert race((friendships.ask, ada, bea), (friendships.ask, bea, ada)) == [None, None]
        assert selectors.between(ada, bea).get().accepted_at
        friendships.end(ada, bea)
        assert refusal(friendships.ask, ada, bea) is None
        race((friendships.ask, bea, ada), (blocks.block, ada, bea))
        assert not selectors.between(ada, bea).exists()
