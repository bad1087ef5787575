import json
from datetime import timedelta

import pytest
from django.utils import timezone

import tables
from euchre import Rules
from euchre_site.friends import invitations, same_four
from euchre_site.friends.models import Invitation, SameFourTable
from euchre_site.friends.seats import Outlook
from euchre_site.moderation import bans, blocks
from euchre_site.notifications import news
from tables.domain import access, seating
from tables.models import Table
from tables.store import load
from tables.store.commit import commit
from tests.euchre_site import friendly
from tests.euchre_site.friendly import befriend, friends, invite, invited_to, listed
from tests.tables.party import Party, browser, connect, guest, member, race, refusal

pytestmark = pytest.mark.django_db
frames, limits_on = friendly.frames, friendly.limits_on
ROOMY = ["me", "open", "open", "open"]


def table_of(player):
    return tables.host_table(player, ROOMY).code


def code_in(answer):
    return answer.url.split("/")[2]


def test_an_invitation_is_stored_sent_and_pushed_once_however_often_it_is_made(frames, monkeypatch):
    pushes = []
    monkeypatch.setattr(
        "euchre_site.notifications.push.send", lambda *to, **what: pushes.append((*to, what["url"]))
    )
    ada, bea = friends()
    code = table_of(ada)
    frames.clear()
    first, second = invite(ada, bea, code), invite(ada, bea, code.lower())
    assert (first.status_code, second.status_code) == (201, 201)
    assert [first.json()] == [second.json()] == listed(bea, "invitations")
    assert (first.json()["table"], first.json()["sender"]["id"]) == (code, ada)
    assert frames == [(bea, {"type": "invitation", **first.json()})]
    assert pushes == [([bea], "invitation", f"/t/{code}/")]
    assert frames[0][1] in map(json.loads, news.waiting_for(bea))
    assert "invites you to play" in browser(bea).get("/").text


def test_only_a_friend_at_that_table_can_invite(monkeypatch):
    ada, bea = friends()
    stranger, code = guest(), table_of(ada)
    connect(code, bea)
    assert invite(ada, stranger, code).status_code == 403
    assert invite(bea, ada, code).status_code == 403
    assert invite(ada, bea, "nonsense").status_code == 404
    commit(code, seating.sit, bea, 1)
    assert invite(ada, bea, code).status_code == 409
    monkeypatch.setattr(invitations, "_other_reasons", [])
    invitations.also_allow(lambda sender, player: player == stranger)
    assert invite(ada, stranger, code).status_code == 201


@pytest.mark.parametrize(
    "how", ["closed", "arrived", "sat", "accepted", "unfriended", "banned", "blocked there"]
)
def test_an_invitation_ends(how):
    ada, bea, cy = friends("Ada", "Bea", "Cy")
    code = table_of(ada)
    commit(code, seating.sit, cy, 2)
    invite(ada, bea, code)
    assert invited_to(bea) == [code]
    if how == "arrived":
        hang_up = connect(code, bea)
        news.waiting_for(bea)
        hang_up()
    else:
        {
            "closed": lambda: tables.close_table(code),
            "sat": lambda: commit(code, seating.sit, bea, 1),
            "accepted": lambda: browser(bea).put(f"/api/v1/invitations/{code}/"),
            "unfriended": lambda: browser(bea).delete(f"/api/v1/friends/{ada}/"),
            "banned": lambda: bans.ban(ada),
            "blocked there": lambda: blocks.block(cy, bea),
        }[how]()
    assert invited_to(bea) == [] and "invit" not in "".join(news.waiting_for(bea))


def test_no_thanks_holds_for_half_an_hour(limits_on, frames):
    ada, bea = friends()
    code = table_of(ada)
    invite(ada, bea, code)
    browser(bea).post(f"/invitations/{code}/decline/")
    assert frames[-1] == (bea, {"type": "invitation_ended", "table": code})
    assert frames[-2] == (ada, {"type": "invitation_declined", "table": code, "player": bea})
    assert [invite(ada, bea, each).status_code for each in (code, table_of(ada))] == [429, 429]
    assert invited_to(bea) == []
    Invitation.objects.update(declined_at=timezone.now() - timedelta(minutes=31))
    assert invite(ada, bea, code).status_code == 201 and invited_to(bea) == [code]


def test_a_friend_is_invited_six_times_an_hour_and_a_refusal_opens_no_table(limits_on):
    ada, bea = friends()
    for _ in range(6):
        tables.close_table(invitations.invite_to_own_table(ada, bea))
    assert "6 times an hour" in browser(ada).post(f"/friends/{bea}/invite/", follow=True).text
    assert not tables.tables_of(ada)


@pytest.mark.parametrize(
    ("seats", "options", "outlook"),
    [
        ("person open easy easy", {"start": False}, Outlook.OPEN),
        ("person easy easy easy", {"locked": False}, Outlook.NEXT_DEAL),
        ("person easy easy easy", {"visibility": "public"}, Outlook.NEXT_DEAL),
        ("person easy easy easy", {"locked": True}, Outlook.NEXT_DEAL),
        ("person easy easy easy", {"start": False, "visibility": "public"}, Outlook.OPEN),
        ("person person person person", {"locked": False}, Outlook.FULL),
        ("person open open open", {"start": False, "rated": True}, Outlook.NEEDS_ACCOUNT),
    ],
)
def test_an_invitation_says_truly_whether_there_is_a_seat(seats, options, outlook):
    party, bea = Party(seats.split(), **options), guest()
    befriend(party.host, bea)
    said = invite(party.host, bea, party.code).json()
    assert said["note"] == outlook.value
    connect(party.code, bea)
    assert said["can_sit"] == (refusal(commit, party.code, seating.sit, bea, 1) is None)


def test_only_the_hosts_invitation_gets_a_friend_past_the_lock():
    party, bea = Party(["person", "easy", "person", "easy"]), guest()
    for each in party.players.values():
        befriend(each, bea)
    assert invite(party.players[2], bea, party.code).json()["note"] == Outlook.LOCKED.value
    assert refusal(commit, party.code, seating.sit, bea, 1) == "forbidden"
    assert invite(party.host, bea, party.code).json()["can_sit"]
    connect(party.code, bea)
    news.waiting_for(bea)  # Arriving uses the invitation up.
    assert [party.state(each)["table"]["joinable"] for each in (bea, guest())] == [True, False]
    commit(party.code, seating.sit, bea, 1)
    commit(party.code, access.lock, party.host, True)
    party.play_until(lambda game: game.scored)
    assert (party.seat(1)["player"], party.table.invited) == (bea, ())


def test_the_hosts_invitation_waits_for_the_end_of_a_rated_match():
    party, bea = Party(["person", "easy", "easy", "easy"], rated=True), member()
    befriend(party.host, bea)
    assert not invite(party.host, bea, party.code).json()["can_sit"]
    assert refusal(commit, party.code, seating.sit, bea, 1) == "forbidden"
    party.finish()
    assert refusal(commit, party.code, seating.sit, bea, 1) is None


@pytest.mark.parametrize("how", ["declined", "unfriended", "banned"])
def test_an_invitation_that_has_fallen_through_opens_no_lock(how):
    party, bea = Party(["person", "easy", "easy", "easy"]), guest()
    befriend(party.host, bea)
    invite(party.host, bea, party.code)
    assert party.table.invited == (bea,)
    {
        "declined": lambda: invitations.decline(bea, party.code),
        "unfriended": lambda: browser(party.host).delete(f"/api/v1/friends/{bea}/"),
        "banned": lambda: bans.ban(bea),
    }[how]()
    assert party.table.invited == ()


def test_one_tap_invites_to_the_table_that_has_room_or_else_to_a_new_unlocked_one():
    locked = Party(["person", "easy", "easy", "easy"])
    ada, bea, cy = locked.host, guest(), guest()
    for other in (bea, cy):
        befriend(ada, other)
    [code] = {code_in(browser(ada).post(f"/friends/{each}/invite/")) for each in (bea, bea, cy)}
    table = Table.objects.get(code=code)
    assert code != locked.code and not (table.locked or table.is_public)
    assert invited_to(bea) == invited_to(cy) == [code]


def test_same_four_again_keeps_seats_and_rules_and_deals_nobody_in():
    party = Party(["person", "hard", "person", "person"], rules=Rules(target=1))
    match, (ada, bea, cy) = party.finish(), party.players.values()
    path = f"/matches/{match.id}/same-four/"
    code = code_in(browser(bea).post(path))
    table = Table.objects.get(code=code)
    held = list(table.seats.order_by("position").values_list("player", "level"))
    assert held == [(None, ""), (None, "hard"), (bea, ""), (None, "")]
    assert (table.rules, table.status, table.locked) == (match.rules, "waiting", False)
    assert [listed(each, "invitations")[0]["seat"] for each in (ada, cy)] == [0, 3]
    assert code_in(browser(bea).post(path)) == code
    assert browser(cy).post(path).url == f"/t/{code}/"
    join = f"/invitations/{code}/join/"
    assert join in browser(ada).get("/").text
    assert [code_in(browser(each).post(join)) for each in (guest(), ada, ada)] == [code] * 3
    assert [seat.player_id for seat in load.table(code).seats] == [ada, None, bea, cy]
    commit(code, seating.leave, ada)
    commit(code, seating.sit, cy, 0)
    assert [code_in(browser(each).post(path)) for each in (cy, ada)] == [code] * 2
    assert [seat.player_id for seat in load.table(code).seats] == [cy, None, bea, None]
    assert browser(guest()).post(path).status_code == browser().post(path).status_code == 404
    tables.close_table(code)
    assert code_in(browser(bea).post(path)) != code


def test_same_four_again_leaves_out_someone_blocked_and_never_brings_the_two_together():
    party = Party(["person", "person", "person", "easy"], rules=Rules(target=1))
    match, (ada, bea, cy) = party.finish(), party.players.values()
    blocks.block(bea, ada)
    first = same_four.gather(ada, match.id)
    assert (len(invited_to(bea)), len(invited_to(cy))) == (0, 1)
    assert same_four.gather(bea, match.id) != first and invited_to(ada) == []


def test_same_four_again_invites_only_one_of_two_who_may_not_sit_together():
    party = Party(["person", "person", "person", "easy"], rules=Rules(target=1))
    match, (ada, bea, cy) = party.finish(), party.players.values()
    blocks.block(cy, bea)
    code = same_four.gather(ada, match.id)
    assert (invited_to(bea), invited_to(cy)) == ([code], [])


@pytest.mark.django_db(transaction=True)
def test_taps_at_the_same_instant_make_one_table_and_one_invitation_each():
    party = Party(["person", "person", "person", "easy"], rules=Rules(target=1))
    match, (ada, bea, cy) = party.finish(), party.players.values()
    assert race(*((same_four.gather, each, match.id) for each in (ada, ada, bea))) == [None] * 3
    assert invited_to(cy) == [SameFourTable.objects.get().table.code]
    di, ed = friends("Di", "Ed")
    assert race(*[(invitations.invite_to_own_table, di, ed)] * 3) == [None] * 3
    assert invited_to(ed) == [tables.tables_of(di).get().code]
