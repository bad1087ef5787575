"""A personal link signs a member in, and ends with everything that came of it."""

import json
import re
from datetime import timedelta

import pytest
import segno
from django.core import serializers
from django.test import Client

from euchre_site.accounts import personal_data, sign_ins, tokens
from euchre_site.accounts.models import Player, SignIn
from euchre_site.clubs import access, joining, leaving
from euchre_site.clubs.models import Member, PersonalLink
from euchre_site.clubs.roster import members, showing
from euchre_site.moderation import bans
from euchre_site.notifications.models import Subscription
from tests.clubs.making import make_club
from tests.euchre_site.friendly import limits_on  # noqa: F401
from tests.euchre_site.test_accounts import log_in, me, open_socket, sign_up
from tests.euchre_site.test_device_links import ask, make_link, press
from tests.tables.party import SOLO, Party, browser, guest, member, race

pytestmark = pytest.mark.django_db

JSON = "application/json"


def links_in(page):
    return re.findall(r'<input readonly[^>]* value="([^"]+)"', page.text)


def sign_in(link):
    return Client().post("/api/v1/sign-in/", {"link": link}, JSON)


def works(link):
    return ask(browser(), link).status_code == 200


def opened(link):
    device = browser()
    assert press(device, link).status_code == 302
    return device


def program(token):
    return Client(headers={"Authorization": f"Bearer {token}"})


def own_link(device, club):
    return device.post(f"/clubs/{club.pk}/my-link/", {"ticket": showing.new_ticket()})


class Roster:
    """A club whose organizer has added Marge."""

    def __init__(self):
        self.club, (self.organizer,) = make_club(1)
        self.laptop, self.url = browser(self.organizer.player_id), self.club.get_absolute_url()
        (result,) = self.add("Marge").json()["results"]
        self.marge, self.link = result["player"]["id"], result["link"]
        self.place = Member.objects.get(player=self.marge)

    def add(self, *names, by=None):
        return (by or self.laptop).post(f"/api/v1{self.url}members/", {"names": names}, JSON)

    def replace(self, by=None):
        form = {"member": self.place.pk, "ticket": showing.new_ticket()}
        return (by or self.laptop).post(f"{self.url}roster/links/", form)

    def form(self, text):
        page = self.laptop.post(f"{self.url}roster/check/", {"names": text}).text
        form = dict(re.findall(r'name="(ticket|newest)" value="(\w+)"', page))
        return form | {"name": re.findall(r'name="name" value="([^"]*)"', page)}

    def save(self, form):
        return self.laptop.post(f"{self.url}roster/add/", form)

    def names(self):
        found = access.members_of(self.club.pk).filter(organizer=False).order_by("pk")
        return list(found.values_list("player__name", flat=True))


@pytest.fixture
def roster():
    return Roster()


def test_a_program_adds_names_and_signs_in_without_cookies(roster):
    answer = roster.add("Bob", "Bob")
    one, other = answer.json()["results"]
    assert answer.status_code == 201 and one["player"]["id"] != other["player"]["id"]
    assert one == {"player": {"id": one["player"]["id"], "name": "Bob"}, "link": one["link"]}
    signed = roster.laptop.post("/api/v1/sign-in/", {"link": one["link"]}, JSON)
    assert (signed.status_code, signed.json()["player"]) == (200, one["player"])
    assert not signed.cookies
    assert me(program(signed.json()["token"])) == one["player"]["id"]
    assert me(roster.laptop) == roster.organizer.player_id
    assert sign_in(one["link"][:-1]).json()["code"] == "forbidden"


def test_a_stale_or_banned_cookie_makes_no_difference_to_signing_in(roster):
    stale, banned = Client(), browser(rude := guest())
    stale.cookies["sessionid"] = "longsinceended"
    bans.ban(rude)
    for client in stale, banned:
        answer = client.post("/api/v1/sign-in/", {"link": roster.link}, JSON)
        assert answer.status_code == 200 and not answer.cookies


def test_one_bad_name_adds_nobody_and_only_an_organizer_adds(roster):
    assert "Name 2: A name can have at most 40" in roster.add("Al", "x" * 41).json()["message"]
    assert roster.add().status_code == 400
    marge, stranger = opened(roster.link), browser(guest())
    assert [roster.add("Al", by=each).status_code for each in (marge, stranger)] == [403, 404]
    assert [roster.replace(by=each).status_code for each in (marge, stranger)] == [403, 404]
    assert roster.names() == ["Marge"]


def test_the_same_link_leads_to_the_club_each_sunday_on_any_device(roster):
    phone = browser()
    assert "Marge" not in phone.get(roster.link).text
    question = ask(phone, roster.link).text
    assert "Continue as <bdi>Marge</bdi>?" in question and "could sign in as you" in question
    assert me(phone) is None
    assert press(phone, roster.link).url == ask(phone, roster.link).url == roster.url
    assert me(phone) == me(opened(roster.link)) == roster.marge
    page = phone.get(f"{roster.url}my-link/").text
    assert (page.count("A browser"), page.count("This one")) == (2, 1)


def test_a_link_goes_on_working_past_the_limit_on_tokens(roster, limits_on, monkeypatch):  # noqa: F811
    monkeypatch.setattr(tokens, "TOKENS_A_PLAYER", 2)
    monkeypatch.setattr(sign_ins, "BROWSERS_A_PLAYER", 2)
    programs = [program(sign_in(roster.link).json()["token"]) for _ in range(3)]
    devices = [opened(roster.link) for _ in range(3)]
    assert list(map(me, programs)) == list(map(me, devices)) == [None, roster.marge, roster.marge]


ENDINGS = {
    "replaced": lambda roster: roster.replace(),
    "removed": lambda roster: leaving.let_go(roster.place, Member.Status.REMOVED),
    "taken over": lambda roster: press(browser(guest()), roster.link, "take_over"),
    "given a password": lambda roster: sign_up(opened(roster.link)),
    "logged in": lambda roster: log_in(opened(roster.link), member()),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_link_ends_with_all_that_came_of_it(roster, ending):
    phone = opened(roster.link)
    tablet = opened(make_link(phone))
    made = re.search(r"[\w-]{43}(?=[\"<])", tablet.post("/account/tokens/").text.split("<main")[1])
    held = [sign_in(roster.link).json()["token"], made[0]]
    unused = make_link(tablet)
    party = Party(SOLO)
    party.host = roster.marge
    revoked = [open_socket(party, each) for each in (tablet.session.session_key, *held)]
    Subscription.objects.create(
        player_id=roster.marge,
        credential=tokens.digest(tablet.session.session_key),
        expires_at=roster.club.created_at + timedelta(days=9),
    )
    ways_in = [phone, tablet, *map(program, held)]
    assert [me(each) for each in ways_in] == [roster.marge] * 4
    assert not any(each() for each in revoked)

    ENDINGS[ending](roster)
    assert [me(each) for each in ways_in] == [None] * 4
    assert all(each() for each in revoked) and not Subscription.objects.exists()
    assert not works(roster.link) and not works(unused) and sign_in(roster.link).status_code == 403
    assert bool(links_in(roster.replace())) == (ending == "replaced")


def test_the_browser_that_sets_a_password_stays_signed_in(roster):
    phone = opened(roster.link)
    sign_up(phone)
    assert me(phone) == roster.marge and not SignIn.objects.exists()
    assert own_link(phone, roster.club).status_code == 403


def test_a_link_stops_however_its_player_came_to_a_second_club_but_not_for_a_visit(roster):
    second, _ = make_club(1)
    joining.admit(second, roster.marge, status=Member.Status.VISITOR)
    assert works(roster.link)
    joining.admit(second, roster.marge, status=Member.Status.WAITING)
    assert not works(roster.link) and roster.replace().status_code == 403


def test_a_new_organizer_replaces_the_link_that_another_has_seen(roster):
    phone, other = opened(roster.link), opened(roster.link)
    assert own_link(phone, roster.club).status_code == 403
    Member.objects.filter(pk=roster.place.pk).update(organizer=True)
    assert not works(roster.link) and roster.replace().status_code == 403
    assert "has stopped working" in phone.get(f"{roster.url}my-link/").text
    (link,) = links_in(own_link(phone, roster.club))
    assert (me(phone), me(other), me(opened(link))) == (roster.marge, None, roster.marge)
    Member.objects.filter(pk=roster.place.pk).update(organizer=False)
    assert roster.replace().status_code == 403 and works(link)


def test_a_club_that_passes_to_someone_who_never_came_lets_them_in_once(roster):
    leaving.let_go(roster.organizer, Member.Status.LEFT)
    assert me(opened(roster.link)) == roster.marge
    assert not works(roster.link)


def test_an_organizers_own_link_ends_only_what_came_of_it(roster):
    ada = roster.organizer.player_id
    script = program(tokens.issue(Player.objects.get(pk=ada)))
    (first,) = links_in(own_link(roster.laptop, roster.club))
    phone, lost = opened(first), opened(first)
    (second,) = links_in(own_link(phone, roster.club))
    assert list(map(me, (roster.laptop, script, phone, lost))) == [ada, ada, ada, None]
    assert (works(first), works(second)) == (False, True)
    own_link(roster.laptop, roster.club)
    assert (me(roster.laptop), me(phone)) == (ada, None)


@pytest.mark.parametrize("make_player", [guest, member])
def test_a_player_takes_the_place_over_and_the_organizer_has_no_way_in(roster, make_player):
    player = make_player("Margaret")
    phone = browser(player)
    assert "take this place over" in ask(phone, roster.link).text
    for _ in range(2):
        assert press(phone, roster.link, "take_over").url == roster.url
    roster.place.refresh_from_db()
    assert (me(phone), roster.place.player_id) == (player, player)
    assert Player.objects.get(pk=roster.marge).gone
    assert not works(roster.link) and roster.replace().status_code == 403


def test_a_name_on_one_roster_who_takes_a_place_on_another_is_free_of_both(roster):
    other = Roster()
    phone, organizers = opened(roster.link), opened(roster.link)
    assert press(phone, other.link, "take_over").url == "/"
    assert (me(phone), me(organizers)) == (roster.marge, None)
    assert not works(roster.link) and not works(other.link)


def test_no_guest_is_merged_into_a_player_whose_link_an_organizer_has_seen(roster):
    tablet = browser(stranger := guest())
    for link in roster.link, make_link(opened(roster.link)):
        assert press(tablet, link, "merge").status_code == 200
    assert me(tablet) == stranger


def test_a_couple_who_share_a_tablet_switch_and_never_swallow_each_other(roster):
    (bob,) = roster.add("Bob").json()["results"]
    tablet = opened(roster.link)
    assert "can come back by their own link" in press(tablet, bob["link"], "take_over").text
    press(tablet, bob["link"], "replace")
    assert me(tablet) == bob["player"]["id"] and works(roster.link)
    assert not sign_ins.of(roster.marge).exists()


def test_an_organizer_who_tries_a_members_link_is_warned_of_being_shut_out(roster):
    assert "you may not get back in" in ask(roster.laptop, roster.link).text


def test_a_ban_ends_a_link_and_its_sessions_for_good(roster):
    phone = opened(roster.link)
    bans.ban(roster.marge)
    assert not works(roster.link)
    bans.unban(roster.marge)
    assert me(phone) is None and not works(roster.link)


def test_an_organizer_with_no_way_back_in_is_offered_a_link_after_making_the_others(roster):
    assert "Next: my own link" in roster.replace().text
    own_link(roster.laptop, roster.club)
    assert "Next: my own link" not in roster.replace().text


def test_a_member_is_not_an_idle_guest_and_no_row_or_download_holds_their_secret(roster):
    assert not personal_data.with_nothing_to_keep(Player.objects.filter(pk=roster.marge))
    phone, secret = opened(roster.link), roster.link.partition("#")[2]
    data = phone.get("/account/download/").getvalue().decode()
    assert len(json.loads(data)["sign_ins"]) == len(json.loads(data)["personal_links"]) == 1
    assert secret not in data + serializers.serialize("json", PersonalLink.objects.all())
    assert phone.session.session_key not in data


def test_a_reload_shows_the_same_links_and_later_none_and_never_adds_twice(roster, monkeypatch):
    form = roster.form("1. Olson, Al\nmarge\n<i>Bo")
    form["name"][2] = "<i>Bo"
    page = roster.save(form)
    assert "no-store" in page["Cache-Control"] and "<i>Bo" not in page.text
    first = links_in(page)
    assert segno.make(first[0], mask=2).svg_inline(light="#fff", omitsize=True) in page.text
    assert links_in(roster.save(form)) == first and all(map(works, first))

    monkeypatch.setattr(showing, "SHOWN_AGAIN_FOR", timedelta(seconds=-1))
    late = roster.form("Cy")
    assert [roster.save(late).url for _ in range(2)] == [f"{roster.url}roster/"] * 2
    assert roster.names() == ["Marge", "Al Olson", "<i>Bo", "Cy"]


def test_two_taps_at_once_add_each_person_once(transactional_db):
    roster = Roster()
    form, twin = roster.form("Al\nBo"), Client()
    twin.cookies = roster.laptop.cookies
    found = []
    race(
        [lambda: found.append(links_in(roster.save(form)))],
        [lambda: found.append(links_in(twin.post(f"{roster.url}roster/add/", form)))],
    )
    assert found[0] == found[1] and len(found[0]) == 2 and roster.names() == ["Marge", "Al", "Bo"]


def test_going_back_to_edit_adds_nobody_twice_and_a_bad_name_loses_nothing(roster):
    form = roster.form("Al\nBo")
    page = roster.save(form | {"name": ["Al", "x" * 41]})
    assert page.status_code == 400 and 'value="Al"' in page.text and "at most 40" in page.text
    roster.save(form)
    assert "Al has just been added" in roster.save(form | {"name": ["Al", "Bob"]}).text
    assert roster.names() == ["Marge", "Al", "Bo"]


def test_forty_phones_on_one_router_trip_no_limit_but_making_members_has_one(
    limits_on,  # noqa: F811
    monkeypatch,
):
    roster = Roster()
    for result in roster.add(*(f"Player {n}" for n in range(40))).json()["results"]:
        phone = Client(REMOTE_ADDR="127.0.0.40")
        tries = [ask(phone, result["link"]), *(press(phone, result["link"]) for _ in range(3))]
        assert [each.status_code for each in tries] == [200, 302, 302, 302]
    assert "room for 458 more" in roster.add(*["Al"] * 459).json()["message"]
    monkeypatch.setattr(members.MEMBERS_AN_HOUR, "amount", 2)
    assert roster.add("Al", "Bo", "Cy").status_code == 429 and len(roster.names()) == 41
