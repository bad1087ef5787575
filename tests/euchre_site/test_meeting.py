"""Quick match, double taps, and what Home and the lobby say of who is playing."""

import re

import pytest
from django.test import Client

import tables
from euchre.rules import Rules
from euchre_site.accounts.models import Player
from euchre_site.moderation import blocks
from tables.domain import access, hosting, lifecycle
from tables.models import Table
from tables.store import load
from tables.store.commit import commit
from tests.euchre_site.test_home import words
from tests.euchre_site.test_lobby import table_of
from tests.tables.party import SOLO, Party, browser, connect, guest

pytestmark = pytest.mark.django_db

JSON = {"content_type": "application/json"}


def ask(player, **body):
    answer = browser(player).post("/api/v1/quick-match/", body, **JSON)
    assert answer.status_code == 200
    return answer.json()["code"]


def started_with_bots():
    ada = guest()
    party = Party.at(ask(ada), ada)
    commit(party.code, hosting.start, ada)
    return party


def people_at(code):
    return {seat.player_id for seat in load.table(code).people}


def test_whoever_asks_seconds_after_a_start_with_bots_watches_and_joins_at_the_next_deal():
    party, ben = started_with_bots(), guest("Ben")
    assert table_of(browser(ben).post("/quick-match/")).code == party.code
    connect(party.code, ben)
    assert party.state(ben)["seat"] is None
    assert ask(ben, drop_in=True) == party.code
    assert [seat.claimant_id for seat in party.table.seats].count(ben) == 1
    party.play_until(lambda game: game.scored)
    assert len(party.state(ben)["view"]["hand"]) == 5
    assert ask(ben, drop_in=True) == party.code


def test_without_drop_in_a_program_gets_a_waiting_table_whatever_its_body_holds():
    party, ben = started_with_bots(), guest()
    code, client = ask(ben), browser(ben)
    assert code != party.code
    assert client.post("/api/v1/quick-match/", {"a": "form"}).json()["code"] == code
    assert client.post("/api/v1/quick-match/", [], **JSON).json()["code"] == code
    refused = client.post("/api/v1/quick-match/", {"drop_in": "perhaps"}, **JSON)
    assert (refused.status_code, "drop_in" in refused.text) == (400, True)


def test_a_newcomer_keeps_their_place_through_a_deal_that_comes_before_their_socket(clock):
    party, ben = started_with_bots(), guest()
    ask(ben, drop_in=True)
    party.play_until(lambda game: game.scored)
    connect(party.code, ben)
    party.play_until(lambda game: len(game.scored) == 2)
    assert ben in people_at(party.code)


def test_someone_playing_bots_who_lets_people_drop_in_is_joined_and_the_table_gets_a_clock():
    party, ben = Party(SOLO, rules=Rules(stick_the_dealer=False)), guest()
    commit(party.code, access.drop_in, party.host, True)
    connect(ask(ben, drop_in=True), ben)
    party.play_until(lambda game: game.scored)
    assert (people_at(party.code), party.table.turn_seconds) == ({party.host, ben}, 30)


def test_a_game_takes_three_newcomers_and_the_fourth_gets_a_new_table():
    party = started_with_bots()
    joined = [ask(guest(), drop_in=True) == party.code for _ in range(4)]
    assert joined == [True, True, True, False]


def test_someone_who_is_waiting_comes_before_a_game_with_bots():
    started_with_bots()
    assert ask(guest()) == ask(guest(), drop_in=True)


@pytest.mark.parametrize("why", ["private", "rated", "no clock", "deserted", "blocked"])
def test_nobody_drops_in_on_a_game_that_is(why):
    options = {
        "private": {"visibility": "private", "turn_seconds": 30, "locked": False},
        "rated": {"rated": True},
        "no clock": {"turn_seconds": None},
    }.get(why, {})
    party, ben = Party(SOLO, **{"visibility": "public"} | options), guest()
    if why == "deserted":
        party.hang_up[0]()
    if why == "blocked":
        blocks.block(party.host, ben)
    assert ask(ben, drop_in=True) != party.code


@pytest.mark.parametrize("drop_in", [False, True])
def test_a_table_that_waits_for_its_host_is_passed_over_for_one_that_starts_itself(drop_in):
    party = Party(("person", "open", "open", "open"), start=False, visibility="public")
    table = load.table(ask(guest(), drop_in=drop_in))
    assert table.code != party.code
    assert (table.starts_itself, table.turn_seconds) == (True, 30)


def test_nobody_is_seated_with_someone_who_queued_and_went(clock):
    code = ask(guest())
    clock.run(11)
    assert ask(guest()) != code


def test_the_seat_of_someone_who_queued_and_went_goes_to_a_person_who_is_there(clock):
    ghost, *others = (guest() for _ in range(5))
    code = ask(ghost)
    connect(ask(others[0]), others[0])
    clock.run(11)
    for player in others[1:]:
        connect(ask(player), player)
    clock.run(4)
    assert (load.table(code).in_play, people_at(code)) == (True, set(others))


def test_asking_again_much_later_gives_the_same_table_and_the_next_person_finds_it(clock):
    ada = guest()
    code = ask(ada)
    clock.run(60)
    assert ask(ada) == code == ask(guest())


def test_someone_who_comes_back_joins_whoever_is_waiting_rather_than_their_empty_table(clock):
    ada = guest()
    ask(ada)
    clock.run(60)
    assert ask(guest()) == ask(ada)


def test_a_game_is_called_for_once_by_each_person_who_is_left_waiting(monkeypatch):
    told = []
    monkeypatch.setattr(
        "euchre_site.lobby.game_wanted.announce", lambda player, code: told.append(player.pk)
    )
    party = started_with_bots()
    ask(guest(), drop_in=True)
    four = [guest() for _ in range(4)]
    for player in four[0], *four:
        ask(player)
    assert told == [party.host, *four[:3]]


@pytest.mark.parametrize("answered", [False, True])
@pytest.mark.parametrize("path", ["/quick-match/", "/play/", "/host/"])
def test_a_double_tap_on_a_first_visit_makes_one_guest_and_one_table(path, answered):
    """The second tap may come before the first one's cookies, or after them."""
    first, unanswered = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', first.get("/").text)[1]
    unanswered.cookies["csrftoken"] = first.cookies["csrftoken"].value
    taps = first, first if answered else unanswered
    answers = [tap.post(path, {"csrfmiddlewaretoken": token}) for tap in taps]
    assert [answer.status_code for answer in answers] == [302, 302]
    assert answers[0].url == answers[1].url
    assert (Player.objects.count(), Table.objects.count()) == (1, 1)


def test_a_fresh_form_other_choices_or_a_table_just_left_is_no_double_tap(client):
    def host(**form):
        return client.post("/host/", form).url

    paths = {host(), host(csrfmiddlewaretoken="drawn again"), host(clock="60")}
    client.post(f"{host()}leave/")
    assert len(paths | {host()}) == 4


def test_the_api_lists_a_table_that_nobody_has_been_at_for_30_seconds_and_says_so(client, clock):
    party = Party(SOLO, visibility="public")

    def unattended():
        (listed,) = client.get("/api/v1/tables/").json()["results"]
        return listed["unattended"]

    party.hang_up[0]()
    clock.run(29)
    assert not unattended()
    clock.run(1)
    assert unattended()
    party.reconnect(0)
    assert not unattended()


def test_home_counts_each_seated_person_who_is_there_once_and_no_spectator(client):
    assert "Nobody is playing now" in words(client.get("/"))
    party = Party(("person", "person", "person", "easy"))
    party.hang_up[2]()
    connect(party.code, party.host)
    connect(party.code, guest())
    assert "2 people are playing now" in words(client.get("/"))


def test_home_leads_back_to_a_finished_table_while_someone_is_still_at_it(monkeypatch):
    monkeypatch.setattr("euchre_site.lobby.own_tables._FINISHED_SHOWN", 0)
    party = Party(("person", "person", "easy", "easy"), rules=Rules(target=1))
    party.finish()
    party.hang_up[0]()
    assert browser(party.host).get("/").context["pressing"].code == party.code
    party.hang_up[1]()
    assert party.code not in browser(party.host).get("/").text


def test_home_lists_a_table_that_plays_on_and_keeps_your_seat(clock):
    party = Party(("person", "person", "easy", "easy"), rules=Rules(target=1))
    party.finish()
    party.hang_up[1]()
    commit(party.code, lifecycle.ask_for_rematch, party.host)
    clock.run(11)
    home = browser(party.players[1]).get("/")
    assert "Seat kept for you" in words(home)
    assert home.context["pressing"].code == party.code
    assert f'href="/t/{party.code}/#join"' in home.text
    home.client.post(f"/t/{party.code}/leave/")
    assert party.code not in home.client.get("/").text


def test_a_match_that_you_left_is_not_pressed_on_you_by_home_or_by_quick_match():
    party = Party(("person", "person", "person", "easy"), visibility="public")
    from_the_table, from_home = (browser(party.players[seat]) for seat in (1, 2))
    tables.leave(party.code, party.players[1])
    home = from_the_table.get("/")
    assert (home.context["pressing"], party.code in home.text) == (None, True)
    assert table_of(from_the_table.post("/quick-match/")).code != party.code
    assert party.code not in from_home.post(f"/t/{party.code}/leave/", follow=True).text


def test_home_leads_back_to_a_game_that_you_join_at_the_next_deal():
    party, ben = started_with_bots(), guest()
    tables.quick_match(ben, drop_in=True)
    assert browser(ben).get("/").context["pressing"].code == party.code


@pytest.mark.parametrize(("seat", "start"), [(0, False), (1, False), (0, True)])
def test_only_the_host_of_a_waiting_room_is_warned_that_links_may_die(seat, start):
    party = Party(("person", "person", "open", "open"), start=start)
    page = words(browser(party.players[seat]).get(f"/t/{party.code}/leave/"))
    assert ("Links that you have sent may stop working" in page) == (seat == 0 and not start)


@pytest.mark.parametrize("sent", [{}, {"hints": False, "locked": False}])
def test_a_programs_table_has_hints_and_is_locked_unless_it_says_otherwise(sent):
    body = {"seats": ["me", "open", "easy", "easy"], **sent}
    table = load.table(browser(guest()).post("/api/v1/tables/", body, **JSON).json()["code"])
    assert (table.allows_hints, table.locked) == (not sent, not sent)


@pytest.mark.parametrize("form", [{}, {"hints": "on"}])
def test_a_table_for_friends_is_unlocked_and_has_hints_only_if_asked(client, form):
    table = table_of(client.post("/host/", form))
    assert (table.allows_hints, table.locked) == (bool(form), False)


def test_a_host_is_offered_a_friendly_name_and_may_keep_change_or_blank_it(client):
    def offered():
        return re.search(r'name="name" value="([^"]+)"', client.get("/host/").text)[1]

    friendly = offered()
    for typed, name in (friendly, friendly), (" Pat ", "Pat"), ("", "Pat"):
        assert table_of(client.post("/host/", {"name": typed})).seats[0].name == name == offered()


def test_a_name_that_is_too_long_is_refused_with_the_form_kept_and_nobody_made(client):
    answer = client.post("/host/", {"name": "x" * 41, "clock": "60"})
    assert (answer.status_code, "40 characters" in words(answer)) == (400, True)
    assert re.search(r'value="60"[^>]* checked', answer.text)
    assert not Player.objects.exists()
