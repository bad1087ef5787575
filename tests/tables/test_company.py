"""Faces, bots' names, and the link to a call."""

import pytest

import tables
from euchre import Rules
from tables.domain import calls, hosting, lifecycle, seating
from tables.store.commit import commit
from tests.tables.party import Party, browser, connect, from_the_database, guest, refusal

pytestmark = pytest.mark.django_db


def pick_face(player, face):
    return browser(player).patch("/api/v1/me/face/", {"face": face}, "application/json")


def test_a_face_reaches_every_table_and_is_kept_for_the_next():
    party = Party(("person", "open", "easy", "easy"), start=False)
    assert party.seat(0)["face"] is None
    assert pick_face(party.host, 7).json() == {"face": 7}
    assert (party.seat(0)["face"], party.table) == (7, from_the_database(party.code))
    pick_face(friend := guest(), 24)
    commit(party.code, seating.sit, friend, 1)
    assert party.seat(1)["face"] == 24


@pytest.mark.parametrize("face", [0, 25, "cat"])
def test_a_face_that_there_is_not_is_refused(face):
    assert pick_face(guest(), face).status_code == 400


def test_bots_keep_their_names_when_seats_are_swapped_and_no_two_share_one():
    party = Party(("person", "easy", "open", "hard"), start=False, rules=Rules(hands=1))
    commit(party.code, hosting.swap_partners, party.host)
    commit(party.code, hosting.start, party.host)
    bots = [(party.seat(n)["name"], party.seat(n)["level"]) for n in (1, 2, 3)]
    assert bots == [("Walt", "hard"), ("Otis", "easy"), ("Hazel", "medium")]
    recorded = tables.record_of(party.finish()).to_json()["seats"]
    assert [(seat["name"], seat["level"]) for seat in recorded[1:]] == bots


def test_only_seated_players_are_sent_the_call_link():
    party = Party(("person", "person", "open", "open"), start=False)
    connect(party.code, spectator := guest())
    commit(party.code, calls.set_link, party.host, " meet.google.com/abc-defg-hij ")
    call = {"url": "https://meet.google.com/abc-defg-hij", "service": "Google Meet"}
    assert party.state(party.players[1])["call"] == call
    assert "abc-defg" not in str([party.state(spectator), party.state(None)])
    commit(party.code, calls.set_link, party.host, "")
    assert party.state(party.host)["call"] is None


def test_only_a_private_tables_host_sets_the_call_link():
    private, public, link = Party(), Party(visibility="public"), "https://zoom.us/j/1"
    assert refusal(commit, private.code, calls.set_link, private.players[1], link) == "forbidden"
    assert refusal(commit, public.code, calls.set_link, public.host, link) == "forbidden"


@pytest.mark.parametrize(
    "link",
    [
        "http://zoom.us/j/1",
        "javascript:alert(1)",
        "https://zoom.us@example.org/",
        "https://example.org\\.zoom.us/",
        "https://zооm.us/",
        "Join me at https://zoom.us/j/1",
        "https://zoom.us/\0",
        "https://zoom.us/" + "1" * 500,
    ],
)
def test_a_link_that_is_not_plainly_https_is_refused(link):
    party = Party(start=False)
    assert refusal(commit, party.code, calls.set_link, party.host, link) == "bad_message"


@pytest.mark.parametrize(
    ("link", "name"),
    [
        ("https://us02web.zoom.us/j/1?pwd=x", "Zoom"),
        ("https://facetime.apple.com/join#v=1", "FaceTime"),
        ("https://notzoom.us/", "notzoom.us"),
        ("https://zoom.us.example.org/", "zoom.us.example.org"),
    ],
)
def test_the_button_names_where_the_link_really_leads(link, name):
    assert calls.service(link) == name


def test_a_match_is_stopped_before_it_has_more_hands_than_a_record_can_hold(monkeypatch):
    monkeypatch.setattr(lifecycle, "MAX_HANDS", 2)
    party = Party(rules=Rules(stick_the_dealer=False))
    for _ in range(16):
        party.move("pass")
    assert (party.table.closed, party.table.match.ending) == (True, "stopped")
