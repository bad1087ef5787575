"""One table, with its people split between two web processes."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.sync.client import connect

from tests.support.client import Client, finished, play
from tests.support.server import Server

AS_TYPED = "<b>\"Ça va?\"</b> & 'שלום' 👩‍👩‍👧 你好"


@pytest.fixture(scope="module")
def site():
    with Server(production=True, webs=2, workers=2) as server:
        yield server


@pytest.fixture
def people(site):
    here, there = (web.url for web in site.webs)
    with Client(here, "Pat") as host, Client(there, "Pat") as friend, Client(there) as watcher:
        yield host, friend, watcher


def seated(people, **options):
    code = people[0].make_table(["me", "open", "easy", "easy"], **options)
    sockets = [person.connect(code) for person in people]
    sockets[1].sit(1)
    return code, sockets


def test_a_spectator_who_came_early_sees_the_whole_match_and_cannot_act(people):
    _, (host, friend, gallery) = seated(people, rules={"target": 3})
    for socket in (friend, gallery):
        socket.send("start")
        assert socket.receive("error")["code"] == "forbidden"
    host.start()
    state = play(host, friend, until=lambda state: True)
    gallery.wait_for(lambda seen: seen["view"] and seen["seq"] == state["seq"])
    gallery.send("move", match=state["match"], seq=state["seq"], move=state["view"]["legal"][0])
    assert gallery.receive("error")["code"] == "forbidden"
    play(host, friend)
    gallery.wait_for(finished)
    views = [state["view"] for state in gallery.states if state["view"]]
    # One state may cover several moves, when those of two processes cross.
    assert views[0]["hand_number"] == 1 and len(views[0]["moves"]) <= state["seq"]
    assert {view["hand_number"] for view in views} == {*range(1, views[-1]["hand_number"] + 1)}
    assert not any(view["hand"] or view["legal"] for view in views)


def test_two_tabs_both_show_the_seat_and_closing_one_is_not_leaving(people, site):
    code, (host, friend, _) = seated(people)
    second_tab = people[0].connect(code, url=site.webs[1].url)
    host.start()
    host.close()
    state = play(second_tab, friend, until=lambda state: state["seq"] > 8)
    assert (second_tab.state["seat"], state["table"]["seats"][0]["connected"]) == (0, True)
    second_tab.close()
    friend.wait_for(lambda state: not state["table"]["seats"][0]["connected"])


def test_chat_arrives_as_typed_and_the_gallery_is_not_heard_in_a_match(people):
    code, (host, friend, gallery) = seated(people)
    gallery.send("chat", text=AS_TYPED)
    assert [socket.receive("chat")["text"] for socket in (host, friend, gallery)] == [AS_TYPED] * 3
    host.start()
    gallery.send("chat", text="Lead trumps")
    assert gallery.receive("chat")["gallery"]
    friend.send("chat", text="Good luck")
    for socket in (host, friend, gallery):
        line = socket.receive("chat")
        assert (line["text"], line["seat"], line["player"]) == ("Good luck", 1, people[1].player)
    reloaded = people[0].connect(code)
    assert [reloaded.receive("chat")["text"] for _ in range(2)] == [AS_TYPED, "Good luck"]


def test_the_lobby_follows_public_tables_and_never_lists_a_private_one(people, site):
    def listed(condition):
        while True:
            tables = {table["code"]: table for table in json.loads(lobby.recv(30))["tables"]}
            assert private not in tables
            if public in tables and condition(tables[public]):
                return tables[public]

    with connect(f"ws://127.0.0.1:{site.webs[1].port}/ws/v1/lobby/", proxy=None) as lobby:
        private = people[0].make_table()
        public, (host, *_) = seated(people, visibility="public")
        assert listed(lambda table: table["seats"][1]["name"])["turn_seconds"] == 30
        host.start()
        assert listed(lambda table: table["score"])["free_seats"] == [2, 3]
    codes = [table["code"] for table in people[2].expect(200, "GET", "/api/v1/tables/")["results"]]
    assert public in codes and private not in codes


def test_a_lobby_socket_that_asks_is_told_how_many_are_playing(people, site):
    with connect(f"ws://127.0.0.1:{site.webs[1].port}/ws/v1/lobby/?count=1", proxy=None) as lobby:
        seated(people)
        while json.loads(lobby.recv(30)) != {"type": "playing", "people": 2}:
            pass


def test_two_guests_called_pat_have_their_own_ids_and_cannot_act_for_each_other(people):
    _, (host, friend, _) = seated(people)
    host.start()
    state = play(host, friend, until=lambda state: True)
    seats = state["table"]["seats"][:2]
    assert [seat["name"] for seat in seats] == ["Pat", "Pat"]
    assert [seat["player"] for seat in seats] == [pat.player["id"] for pat in people[:2]]
    other = (friend, host)[state["seat"]]
    other.send("move", match=state["match"], seq=state["seq"], move=state["view"]["legal"][0])
    assert other.receive("error")["code"] == "not_your_turn"


def test_a_phone_that_slept_with_its_socket_open_rejoins_its_seat_and_plays_on(people, site):
    code, (host, asleep, _) = seated(people, rules={"target": 2})
    host.start()
    play(host, asleep, until=lambda state: True)
    awake = people[1].connect(code, url=site.url)
    assert (awake.state["seat"], awake.view) == (1, asleep.view)
    assert finished(play(host, awake))


def test_eight_who_ask_for_a_quick_match_at_once_fill_two_tables(site):
    def ask(person):
        return person.expect(200, "POST", "/api/v1/quick-match/", json={"drop_in": True})["code"]

    eight = [Client(web.url) for web in site.webs * 4]
    with ThreadPoolExecutor(8) as pool:
        codes = list(pool.map(ask, eight))
        assert list(Counter(codes).values()) == [4, 4]
        assert list(pool.map(ask, eight)) == codes


@pytest.mark.parametrize("path", ["/quick-match/", "/play/", "/host/"])
def test_a_first_double_tap_that_reaches_both_processes_is_one_guest_at_one_table(site, path):
    browsers = [Client(web.url, None) for web in site.webs]
    token = browsers[0].get("/").cookies["csrftoken"]

    def tap(browser):
        form, cookie = {"csrfmiddlewaretoken": token}, {"Cookie": f"csrftoken={token}"}
        answer = browser.post(path, data=form, headers=cookie, allow_redirects=False)
        session = {"Cookie": f"sessionid={answer.cookies['sessionid']}"}
        return answer.headers["Location"], browser.get("/api/v1/me/", headers=session).json()["id"]

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(tap, browsers)
    assert first == second
