import json

import pytest
from rest_framework.test import APIClient

import tables
from euchre_site.accounts.models import Player
from euchre_site.moderation import blocks, reports
from euchre_site.moderation.models import Block, Report
from tables.domain import seating
from tables.infra.refusals import Refusal
from tables.sockets import chat
from tables.store import load
from tables.store.commit import commit
from tests.tables.party import Party, connect, guest, race, refusal, say

pytestmark = pytest.mark.django_db

MARKUP = "<b>Zoë</b> 🃏"
ALONE = ("person", "easy", "easy", "easy")


def browser(player):
    client = APIClient()
    client.force_login(Player.objects.get(pk=player))
    return client


def heard(code, player):
    return [json.loads(frame)["text"] for frame in chat.recent(load.table(code), player)]


@pytest.mark.parametrize("kind", ["mutes", "blocks"])
def test_a_mute_or_block_can_be_made_twice_and_undone_twice(kind):
    ada, other = browser(guest()), guest(MARKUP)
    assert [ada.put(f"/api/v1/{kind}/{other}/").status_code for _ in range(2)] == [204, 204]
    listed = ada.get(f"/api/v1/{kind}/").json()
    assert (listed["results"], listed["next"]) == ([{"id": other, "name": MARKUP}], None)
    assert browser(other).get(f"/api/v1/{kind}/").json()["results"] == []
    assert [ada.delete(f"/api/v1/{kind}/{other}/").status_code for _ in range(2)] == [204, 204]
    assert ada.get(f"/api/v1/{kind}/").json()["results"] == []


@pytest.mark.parametrize("kind", ["mutes", "blocks"])
def test_only_a_player_shuns_and_only_another_player(kind):
    me = guest()
    assert APIClient().put(f"/api/v1/{kind}/{me}/").status_code == 401
    assert browser(me).put(f"/api/v1/{kind}/{me}/").status_code == 400
    assert browser(me).put(f"/api/v1/{kind}/{10**30}/").status_code == 404
    assert browser(me).delete(f"/api/v1/{kind}/{10**30}/").status_code == 204


@pytest.mark.parametrize(
    ("steps", "silent"),
    [
        ("block", True),
        ("block unmute", True),
        ("block block unblock", False),
        ("mute block unblock", True),
        ("block mute unblock", True),
        ("mute block unmute unblock", False),
    ],
)
def test_a_speaker_is_silent_while_either_a_mute_or_a_block_stands(steps, silent):
    party = Party(start=False)
    say(party.code, party.players[1], "Hello")
    for step in steps.split():
        getattr(blocks, step)(party.host, party.players[1])
    assert heard(party.code, party.host) == ([] if silent else ["Hello"])
    assert heard(party.code, party.players[2]) == ["Hello"]


@pytest.mark.django_db(transaction=True)
def test_a_block_sent_from_three_tabs_at_once_is_one_block():
    ada, ben = guest(), guest()
    assert race(*[(blocks.block, ada, ben)] * 3) == [None] * 3
    assert not Block.objects.get().also_muted


@pytest.mark.parametrize("in_play", [False, True])
def test_a_block_keeps_two_apart_either_way_round_in_the_same_words(in_play):
    seats = ALONE if in_play else ("person", "open", "open", "open")
    party = Party(seats, visibility="public", start=in_play)
    blocked, blocker, words = guest(), guest(), set()
    blocks.block(party.host, blocked)
    blocks.block(blocker, party.host)
    for newcomer in blocked, blocker:
        with pytest.raises(Refusal) as refused:
            commit(party.code, seating.sit, newcomer, 1)
        words.add(refused.value.message)
    assert len(words) == 1 and "block" not in words.pop()
    blocks.unblock(party.host, blocked)
    assert refusal(commit, party.code, seating.sit, blocked, 1) is None


def test_quick_match_finds_a_blocked_person_another_table():
    ada, ben = guest(), guest()
    blocks.block(ada, ben)
    assert tables.quick_match(ada) != tables.quick_match(ben)


def test_a_newcomer_who_is_blocked_before_the_next_deal_does_not_get_the_seat():
    party, newcomer = Party(ALONE, visibility="public"), guest()
    connect(party.code, newcomer)
    commit(party.code, seating.sit, newcomer, 1)
    blocks.block(party.host, newcomer)
    party.play_until(lambda game: game.scored)
    assert (party.seat(1)["kind"], party.seat(1)["claimant"]) == ("bot", None)


def test_the_page_lists_mutes_and_blocks_as_text_and_undoes_them():
    me, muted, blocked = guest(), guest(MARKUP), guest("Cy")
    blocks.mute(me, muted)
    blocks.block(me, blocked)
    ada = browser(me)
    page = ada.get("/blocked/").text
    assert "&lt;b&gt;Zoë&lt;/b&gt; 🃏" in page and MARKUP not in page
    for path in f"/blocked/{muted}/unmute/", f"/blocked/{blocked}/unblock/":
        assert path in page
        assert path not in ada.post(path, follow=True).text
    assert "You haven’t blocked anyone." in APIClient().get("/blocked/").text


def test_a_report_keeps_that_players_chat_at_that_table_even_once_it_has_closed():
    party, elsewhere = Party(), Party()
    rude = party.players[1]
    say(party.code, rude, "First")
    say(party.code, party.host, "Not theirs")
    say(elsewhere.code, rude, "Not here")
    say(party.code, rude, MARKUP)
    tables.close_table(party.code)
    body = {"player": rude, "table": party.code, "reason": "Rude"}
    answers = [browser(party.host).post("/api/v1/reports/", body) for _ in range(2)]
    report = Report.objects.get()
    assert [(a.status_code, a.json()) for a in answers] == [(201, {"id": report.pk})] * 2
    assert [line["text"] for line in report.chat] == ["First", MARKUP]


def test_a_bad_report_is_refused_with_its_cause():
    me, other = guest(), guest()
    for change, status, word in [
        ({"player": me}, 400, "yourself"),
        ({"player": 10**30}, 404, "player"),
        ({"table": "nonsense"}, 404, "table"),
        ({"reason": " "}, 400, "reason"),
        ({"reason": "a\0b"}, 400, "reason"),
        ({"reason": "x" * 1001}, 400, "1000"),
    ]:
        answer = browser(me).post("/api/v1/reports/", {"player": other, "reason": "Rude", **change})
        assert (answer.status_code, word in answer.json()["message"]) == (status, True), change
    assert not Report.objects.exists()


def test_reports_and_blocks_are_limited(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(blocks, "PEOPLE_A_PLAYER", 1)
    me, other = guest(), guest()
    answers = [refusal(reports.make, me, other, f"Reason {n}") for n in range(21)]
    assert answers == [None] * 20 + ["rate_limited"]
    blocks.mute(me, other)
    assert refusal(blocks.block, me, other) is None
    assert refusal(blocks.block, me, guest()) == "rate_limited"


def test_the_schema_describes_moderation():
    paths = APIClient().get("/api/v1/schema/").json()["paths"]
    for kind in "mutes", "blocks":
        assert set(paths[f"/api/v1/{kind}/{{player}}/"]) == {"put", "delete"}
        assert "200" in paths[f"/api/v1/{kind}/"]["get"]["responses"]
    assert "201" in paths["/api/v1/reports/"]["post"]["responses"]
