"""Making, joining and running a club, by its pages and its API."""

from uuid import uuid4

import pytest
from django.test import Client

from euchre_site.accounts.models import Player
from euchre_site.clubs import access, joining
from euchre_site.clubs.house import chat, founding
from euchre_site.clubs.models import ChatLine, Club, Member
from euchre_site.moderation.models import Report
from tests.clubs.making import make_club, make_night
from tests.euchre_site.friendly import limits_on  # noqa: F401
from tests.tables.party import browser, guest

pytestmark = pytest.mark.django_db

JSON = "application/json"
MARKUP = "<b>Pie</b> & coffee"


class House:
    """A club, with the browsers of its organizer and of one member."""

    def __init__(self, **fields):
        self.club, self.members = make_club(3, **fields)
        self.organizer, self.member = (browser(each.player_id) for each in self.members[:2])
        self.url = self.club.get_absolute_url()
        self.api, self.link = f"/api/v1{self.url}", f"/clubs/join/{self.club.link_key}/"

    def decide(self, player, decision):
        body = {"decision": decision}
        return self.organizer.put(f"{self.api}members/{player}/", body, JSON).status_code

    def say(self, text, **fields):
        return self.member.post(f"{self.api}chat/", {"text": text, **fields}, JSON)


def test_a_newcomer_makes_one_club_with_one_form_though_they_tap_twice():
    phone, form = browser(), {"name": "Sunday", "own_name": "Marge", "zone": "America/Denver"}
    assert phone.get("/clubs/new/").status_code == 200 and not Player.objects.exists()
    phone.post("/clubs/new/", form)
    assert "Next, add your people" in phone.post("/clubs/new/", form, follow=True).text
    made = Member.objects.get()
    assert (made.player.name, made.organizer) == ("Marge", True)
    assert (made.club.name, made.club.zone, made.club.listed) == ("Sunday", "America/Denver", False)


@pytest.mark.parametrize(("name", "cause"), [(" ", "name"), ("x" * 61, "60")])
def test_a_bad_name_is_refused_and_nothing_is_lost_or_made(name, cause):
    answer = browser().post("/clubs/new/", {"name": name, "own_name": "Marge"})
    assert answer.status_code == 400 and 'value="Marge"' in answer.text
    assert cause in answer.context["form"].errors["name"][0]
    assert not Player.objects.exists()


def test_the_api_makes_a_club_whose_url_lets_others_join():
    made = browser(guest()).post("/api/v1/clubs/", {"name": "Sunday"}, JSON)
    assert made.status_code == 201
    joiner = browser()
    assert joiner.post(made.json()["url"]).url == f"/clubs/{made.json()['id']}/"
    (seen,) = joiner.get("/api/v1/clubs/").json()["results"]
    assert (seen["name"], seen["organizer"], seen["url"]) == ("Sunday", False, None)


@pytest.mark.usefixtures("limits_on")
def test_making_clubs_has_a_stated_rate():
    player = guest()
    for _ in range(founding.NEW_CLUBS.amount):
        founding.create(player, name="Again")
    answer = browser(player).post("/clubs/new/", {"name": "One more"})
    assert answer.status_code == 429 and "20 clubs an hour" in answer.text


@pytest.mark.usefixtures("limits_on")
def test_forty_phones_behind_one_router_all_join():
    house = House()
    assert {Client().post(house.link).status_code for _ in range(40)} == {302}
    assert access.members_of(house.club.pk).count() == 43


def test_opening_the_link_only_asks_and_joining_twice_is_once():
    house, phone = House(), browser()
    assert "Player 1" not in phone.get(house.link).text and Player.objects.count() == 3
    for _ in range(2):
        assert phone.post(house.link, {"own_name": "Walt"}).url == house.url
    assert house.club.members.filter(player__name="Walt").count() == 1


def test_a_full_club_says_so(monkeypatch):
    monkeypatch.setattr(joining, "MAX_MEMBERS", 3)
    answer = browser().post(House().link)
    assert answer.status_code == 429 and "at most 3 members" in answer.text


def test_someone_who_waits_sees_nothing_until_they_are_let_in():
    house, walt = House(needs_approval=True, notice="Bring pie"), guest("Walt")
    phone = browser(walt)
    waiting = phone.post(house.link, follow=True).text
    assert "You have asked to join" in waiting and "Bring pie" not in waiting
    assert "1 person asks to join" in house.organizer.get(house.url).text
    assert "Walt" not in house.member.get(f"{house.url}members/").text
    assert [house.decide(walt, each) for each in ("approve", "approve")] == [204, 204]
    assert house.decide(walt, "decline") == 409
    assert "Bring pie" in phone.get(house.url).text


def test_someone_removed_stays_out_until_they_are_allowed_back():
    house = House()
    player = house.members[1].player_id
    house.organizer.post(f"{house.url}members/{player}/decide/", {"decision": "remove"})
    assert house.member.get(house.url).status_code == 404
    house.member.post(f"{house.url}leave/")
    assert house.member.post(house.link).status_code == 403
    assert house.decide(player, "allow") == 204
    assert house.member.post(house.link, follow=True).status_code == 200
    assert access.member(house.club.pk, player) == house.members[1]


def test_a_replaced_link_stops_working_and_members_stay():
    house = House()
    page = house.organizer.post(f"{house.url}link/", follow=True)
    assert browser().post(house.link).status_code == 404
    assert browser().post(page.context["link"]).url == house.url
    assert house.member.get(house.url).status_code == 200


def test_a_listed_club_is_found_and_joined_without_giving_its_link_away():
    house, stranger = House(), browser()
    assert house.club.name not in stranger.get("/clubs/").text
    settings = {"name": house.club.name, "zone": "America/Chicago", "listed": "on"}
    assert house.organizer.post(f"{house.url}settings/", settings).status_code == 302
    assert house.club.name in stranger.get("/clubs/").text
    door = stranger.get(house.url, follow=True).text
    assert ">Join<" in door and house.club.link_key not in door
    assert "4 members" in stranger.post(f"{house.url}join/", follow=True).text


def test_the_only_organizer_steps_down_only_after_making_another():
    house = House()
    first, second = (each.player_id for each in house.members[:2])
    assert [house.decide(first, "demote"), house.decide(first, "remove")] == [409, 400]
    assert [house.decide(second, "promote"), house.decide(first, "demote")] == [204, 204]
    assert house.decide(second, "remove") == 403


def test_the_notice_the_call_link_and_chat_reach_members_as_text():
    house = House()
    house.organizer.post(f"{house.url}notice/", {"notice": f"{MARKUP}\r\nat seven"})
    house.organizer.patch(house.api, {"call_url": "https://zoom.us/j/1", "name": MARKUP}, JSON)
    house.say(MARKUP)
    page = house.member.get(f"{house.url}parts/").text
    assert page.count("&lt;b&gt;Pie&lt;/b&gt; &amp; coffee") == 3 and "<br>at seven" in page
    assert 'href="https://zoom.us/j/1"' in page
    for path in "/", "/clubs/", house.url, f"{house.url}chat/":
        assert "<b>Pie" not in house.member.get(path).text
    assert "<b>Pie" not in browser().get(house.link).text


@pytest.mark.parametrize(
    "change", [{"call_url": "javascript:alert(1)"}, {"zone": "Mars"}, {"notice": "x" * 1001}]
)
def test_a_bad_setting_changes_nothing(change):
    house = House()
    assert house.organizer.patch(house.api, {"name": "New", **change}, JSON).status_code == 400
    assert Club.objects.get().name == house.club.name


def test_the_rules_page_saves_what_it_shows():
    house = House(rules={"target": 5})
    form = house.organizer.get(f"{house.url}rules/").context["form"]
    shown = {each.name: each.value() for each in form if each.value() not in (None, False)}
    assert house.organizer.post(f"{house.url}rules/", shown).status_code == 302
    assert Club.objects.get().rules["target"] == 5


def test_a_line_sent_again_is_stored_once_and_old_lines_go(monkeypatch):
    monkeypatch.setattr(chat, "LINES_KEPT", 2)
    house, key = House(), uuid4()
    for text, fields in ("One", {}), ("Two", {}), ("Three", {"key": key}), ("Three", {"key": key}):
        assert house.say(text, **fields).status_code == 201
    assert house.say("x" * 301).status_code == 400
    lines = house.organizer.get(f"{house.api}chat/").json()["results"]
    assert [line["text"] for line in lines] == ["Three", "Two"]


def test_a_line_is_hidden_by_a_mute_copied_to_a_report_and_deleted_by_an_organizer():
    house = House()
    line, third = house.say("Rubbish").json()["id"], browser(house.members[2].player_id)
    speaker = f"{house.url}members/{house.members[1].player_id}/"
    for action in "report", "report", "mute":
        assert third.post(speaker, {"action": action, "reason": "Rude"}).status_code == 302
    assert [each["text"] for each in Report.objects.get().chat] == ["Rubbish"]
    assert "Rubbish" not in third.get(house.url).text
    assert "Rubbish" in house.organizer.get(house.url).text
    house.organizer.post(f"{house.url}chat/{line}/delete/")
    assert not ChatLine.objects.exists()


def test_the_home_screen_icon_opens_the_club():
    house = House()
    page = house.member.get(house.url).text
    assert page.count('rel="manifest"') == 1 and f"{house.url}club.webmanifest" in page
    manifest = house.member.get(f"{house.url}club.webmanifest").json()
    assert (manifest["name"], manifest["start_url"]) == (house.club.name, house.url)


def test_home_shows_a_club_only_to_its_members():
    house = House()
    assert f"{house.url}play/" in house.member.get("/").text
    assert "own-clubs" not in browser(guest()).get("/").text


def test_home_has_room_for_one_club_and_lists_the_nights_of_the_others_once():
    house = House()
    other, _ = make_club(0, name="Elks Lodge")
    other.members.create(player_id=house.club.members.get(organizer=True).player_id)
    nights = [make_night(house.club), make_night(other)]
    home = house.organizer.get("/").text
    assert home.count("Go to club night") == 1 and "All 2 clubs" in home
    assert [home.count(f'"{night.get_absolute_url()}"') for night in nights] == [1, 1]


def test_on_the_day_of_a_night_home_and_the_club_lead_to_it_before_the_table():
    house = House()
    night, play = make_night(house.club), f"{house.url}play/"
    home, page = house.member.get("/").text, house.member.get(house.url).text
    assert "Go to club night" in home and play not in home
    assert home.count(night.get_absolute_url()) == 1
    assert page.index(night.get_absolute_url()) < page.index(play)
    house.club.nights.update(status="canceled")
    assert play in house.member.get("/").text
