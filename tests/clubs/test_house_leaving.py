"""What becomes of a club when people leave it, are deleted or log in, and when it is closed."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from euchre_site.accounts import personal_data
from euchre_site.accounts.models import Player
from euchre_site.clubs import access, joining, leaving
from euchre_site.clubs.models import ChatLine, Club, Member, OpeningBalance
from euchre_site.moderation import bans
from euchre_site.startup import cleanup
from tables import FORMER_PLAYER
from tests.clubs.furnished import Furnished
from tests.clubs.making import make_club
from tests.tables.party import browser, guest, member

pytestmark = pytest.mark.django_db


def organizers(club):
    return list(access.members_of(club.pk).filter(organizer=True))


def standings(house):
    answer = browser(house.organizer.player_id).get(f"/api/v1/nights/{house.night.pk}/standings/")
    return {
        row["player"]["id"]: (row["player"]["name"], row["points"])
        for row in answer.json()["results"]
    }


@pytest.mark.parametrize("how", ["leaves", "is deleted", "is banned"])
def test_the_club_passes_to_a_member_who_has_come_when_its_last_organizer(how):
    club, (organizer, never_came, heir, _) = make_club()
    Member.objects.filter(pk=never_came.pk).update(from_roster=True)
    if how == "leaves":
        phone = browser(organizer.player_id)
        assert "Player 3" in phone.get(f"/clubs/{club.pk}/leave/").text
        phone.post(f"/clubs/{club.pk}/leave/")
    elif how == "is banned":
        bans.ban(organizer.player_id)
    else:
        personal_data.erase(organizer.player)
    assert organizers(club) == [heir]


def test_a_club_closes_when_its_only_member_leaves():
    club, (only,) = make_club(1, listed=True)
    browser(only.player_id).delete(f"/api/v1/clubs/{club.pk}/members/{only.player_id}/")
    assert browser().get(f"/clubs/join/{club.link_key}/").status_code == 404
    assert club.name not in browser().get("/clubs/").text


def test_a_deleted_account_leaves_the_standings_whole_and_its_name_nowhere():
    house = Furnished()
    gone, before = house.other.player, standings(house)
    name = gone.name
    personal_data.erase(gone)
    assert standings(house) == before | {gone.pk: (FORMER_PLAYER, before[gone.pk][1])}
    assert not ChatLine.objects.filter(member=house.other).exists()
    laptop = browser(house.organizer.player_id)
    for _, path in house.paths():
        assert name.encode() not in laptop.get(path).getvalue(), path


@pytest.mark.parametrize("in_the_club", [False, True])
def test_a_guest_who_logs_in_keeps_their_office_scores_and_chat(in_the_club):
    house, account = Furnished(), Player.objects.get(pk=member("Marge"))
    if in_the_club:
        joining.admit(house.club, account.pk)
    visitor = house.organizer.player
    ChatLine.objects.create(club=house.club, member=house.organizer, text="Hello")
    points = standings(house)[visitor.pk][1]
    personal_data.merge(visitor, account)
    (house.organizer,) = organizers(house.club)
    assert house.organizer.player == account
    after = standings(house)
    assert after[account.pk][1] == points and visitor.pk not in after
    assert ChatLine.objects.get(text="Hello").member == house.organizer
    assert OpeningBalance.objects.get().won == 12
    assert house.organizer in (
        OpeningBalance.objects.get().member,
        OpeningBalance.objects.get().partner,
    )


def test_logging_in_is_no_way_around_a_removal():
    club, (_, removed) = make_club(2)
    account = Player.objects.get(pk=member())
    joining.admit(club, account.pk, status=Member.Status.WAITING)
    leaving.let_go(removed, Member.Status.REMOVED)
    personal_data.merge(removed.player, account)
    assert club.members.get(player=account).status == Member.Status.REMOVED


def test_members_are_not_cleared_away_as_idle_guests():
    _, members = make_club(2)
    guest()
    Player.objects.update(date_joined=timezone.now() - timedelta(days=400))
    cleanup.delete_expired()
    assert set(Player.objects.all()) == {each.player for each in members}


def test_the_download_has_what_a_member_said_and_scored():
    house = Furnished()
    data = json.loads(browser(house.other.player_id).get("/account/download/").getvalue())
    assert [each["name"] for each in data["clubs"]] == [house.club.name]
    assert [each["text"] for each in data["club_chat"]] == [house.line.text]
    assert [each["night"] for each in data["club_nights"]] == [house.night.pk]
    assert [each["points"] for each in data["club_rounds"]] in ([7], [5])
    assert [each["won"] for each in data["club_opening_balances"]] == [12]


@pytest.mark.parametrize("who", ["operator", "organizer"])
def test_a_closed_club_and_its_nights_are_gone_for_everyone(who):
    house = Furnished()
    laptop = browser(house.organizer.player_id)
    if who == "operator":
        operator = member()
        Player.objects.filter(pk=operator).update(is_staff=True, is_superuser=True)
        admin, listing = browser(operator), "/admin/clubs/club/"
        assert house.club.name in admin.get(listing).text
        assert "Player 1" in admin.get(f"{listing}{house.club.pk}/change/").text
        admin.post(listing, {"action": "close", "_selected_action": house.club.pk})
    else:
        laptop.post(f"/clubs/{house.club.pk}/close/")
    assert Club.objects.get().closed_at
    for _, path in house.paths():
        assert laptop.get(path).status_code in (404, 405), path
    assert house.club.name not in laptop.get("/").text
