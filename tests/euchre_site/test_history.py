import csv
import json
from io import BytesIO, StringIO

import pytest

from euchre import Rules, egn, files
from euchre_site.accounts.models import Player
from euchre_site.ratings.models import Standing
from euchre_site.web.paging import Pages
from tables.domain import hosting
from tables.store.commit import commit
from tests.euchre.positions import random_record
from tests.tables.party import SOLO, Party, browser, guest, statuses

pytestmark = pytest.mark.django_db

SHORT = Rules(target=1)


def listed(viewer, query):
    answer = browser(viewer).get(f"/api/v1/matches/?{query}").json()
    return [match["id"] for match in answer["results"]]


def test_a_private_match_is_listed_only_to_its_players_but_its_link_opens_for_anyone():
    party = Party(rules=SHORT)
    id, query = str(party.finish().id), f"player={party.host}"
    assert listed(party.host, "") == listed(party.players[1], query) == [id]
    assert listed(guest(), query) == listed(None, query) == []
    assert id not in browser().get(f"/history/?{query}").text
    assert browser().get(f"/matches/{id}/replay/").status_code == 200

    public = Party(rules=SHORT, visibility="public")
    id = str(public.finish().id)
    assert listed(None, f"player={public.host}") == [id]


def test_a_live_match_is_404_on_every_route():
    party = Party(SOLO)
    id = party.table.match.id
    assert statuses(browser(party.host), id) == {404}


def test_history_is_newest_first_paged_and_filtered(clock, monkeypatch):
    monkeypatch.setattr(Pages, "size", 1)
    party = Party(("person", "easy", "person", "hard"), rules=SHORT)
    first, first_day = str(party.finish().id), clock.now.date()
    result = "won" if party.game.winner == 0 else "lost"
    clock.skip(2 * 86400)
    commit(party.code, hosting.swap_partners, party.host)
    commit(party.code, hosting.start, party.host)
    second = str(party.finish().id)

    page = browser(party.host).get("/api/v1/matches/").json()
    following = browser(party.host).get(page["next"]).json()
    assert [page["results"][0]["id"], following["results"][0]["id"]] == [second, first]
    assert following["next"] is None
    friend = party.players[2]
    for query, expected in {
        f"partner={friend}": [first],
        f"opponent={friend}": [second],
        "opponent=medium": [],
        f"until={first_day}&result={result}": [first],
        f"until={first_day}&result=tied": [],
        f"since={clock.now.date()}": [second],
    }.items():
        assert listed(party.host, query) == expected, query


@pytest.mark.parametrize("query", ["player=x", "page=0", "since=soon", "partner=1%00", "result=x"])
def test_a_bad_filter_is_refused_by_name(query):
    for path in ("/api/v1/matches/", "/history/"):
        answer = browser(guest()).get(f"{path}?{query}")
        assert answer.status_code == 400 and query.partition("=")[0] in answer.text


def test_both_exports_replay_to_the_score():
    party = Party(SOLO)
    id = party.finish().id
    for route in ("", "egn/"):
        content = browser().get(f"/api/v1/matches/{id}/{route}").content
        assert files.read(content).match.score == party.game.score


def test_a_name_in_the_spreadsheet_is_never_a_formula():
    party = Party(rules=SHORT)
    for seat, name in enumerate(['=HYPERLINK("x")', "@Zoë", "Bo;=1"], 1):
        Player.objects.filter(pk=party.players[seat]).update(name=name)
    party.finish()
    text = browser(party.host).get("/history.csv").content.decode("utf-8-sig")
    [row] = csv.DictReader(StringIO(text))
    assert [row["left"], row["partner"], row["right"]] == ['\'=HYPERLINK("x")', "'@Zoë", "Bo;=1"]
    assert '"Bo;=1"' in text


def upload(client, data):
    return client.post("/upload/", {"file": BytesIO(json.dumps(data).encode())}, follow=True)


def test_an_upload_replays_with_its_unknown_cards_unknown_and_counts_for_nothing():
    data = egn.write(random_record(1))
    data["metadata"]["players"][0] = "<b>Ada\0"
    client = browser()
    page = upload(client, data)
    assert "&lt;b&gt;Ada</bdi> and <bdi>Cy" in page.text
    hands = client.get(page.request["PATH_INFO"] + "replay/").context["replay"]["hands"]
    assert hands[0]["events"][-1]["left_over"] == [None] * 3
    assert not Standing.objects.exists() and not client.get("/api/v1/matches/").json()["results"]

    data["deals"][2]["phases"][1]["tricks"].pop()
    assert "Hand 3: it stops after move" in upload(client, data).text


def test_the_leaderboard_shows_your_row_beyond_its_page_and_forgets_last_month(clock, monkeypatch):
    monkeypatch.setattr(Pages, "size", 2)
    party = Party()
    party.finish()
    winner = party.game.winner
    loser = browser(party.players[3 - winner])
    board = loser.get("/api/v1/leaderboard/?by=wins").json()
    assert [(row["player"]["id"], row["played"], row["won"]) for row in board["results"]] == [
        (party.players[seat], 1, 1) for seat in (winner, winner + 2)
    ]
    assert (board["me"]["rank"], board["me"]["won"]) == (4, 0)
    assert "(you)" in loser.get("/leaderboard/").text
    assert loser.get("/api/v1/leaderboard/?period=month").json() == board | {
        "next": "http://testserver/api/v1/leaderboard/?page=2&period=month"
    }
    clock.skip(32 * 86400)
    assert loser.get("/api/v1/leaderboard/?period=month").json()["results"] == []


def test_a_profile_shows_partners_only_to_its_owner():
    party = Party(rated=True)
    party.finish()
    path = f"/players/{party.host}/"
    own, other = browser(party.host).get(path).text, browser().get(path).text
    assert "Player 2" in own and "Player 2" not in other
    assert "Jacks dealt" in other and "Rating goes from 1500" in other
