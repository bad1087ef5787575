"""What History, the spreadsheet, a profile and a match's own pages say of a match."""

import csv
import html
import re
from datetime import UTC, datetime
from importlib import import_module
from io import StringIO
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from euchre import Rules
from euchre_site.accounts.models import Player
from euchre_site.daily import services as daily
from euchre_site.history import ledger
from euchre_site.history.models import Appearance, Upload
from euchre_site.ratings.models import Rating
from tables.domain import seating
from tables.models import Move
from tables.store.commit import commit
from tests.euchre.positions import random_record
from tests.euchre_site.test_history import SHORT, listed, upload
from tests.tables.party import SOLO, Party, browser, member

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def no_reviews(monkeypatch):
    monkeypatch.setattr("euchre_site.review.tasks.work_out.delay", lambda *_: None)


def words(player, path):
    return " ".join(strip_tags(browser(player).get(path).text).split())


def spreadsheet(player, query=""):
    text = browser(player).get(f"/history.csv?{query}").content.decode("utf-8-sig")
    return list(csv.DictReader(StringIO(text)))


def preview(player, path):
    tags = re.findall(r'property="og:(?:title|description)" content="([^"]*)"', text(player, path))
    assert tags
    return html.unescape(" ".join(tags))


def text(player, path):
    return browser(player).get(path).text


def test_whoever_left_a_rated_match_is_told_so_whichever_side_went_on_to_win():
    party = Party(rated=True)
    for seat in (2, 3):
        commit(party.code, seating.leave, party.players[seat])
    id = str(party.finish().id)
    for seat in (2, 3):
        player = party.players[seat]
        page = words(player, "/history/")
        assert "You left" in page and "Rating −" in page and not re.search(r"Won \d", page)
        [row] = spreadsheet(player)
        assert (row["result"], row["id"]) == ("left", id) and int(row["rating change"]) < 0
        assert spreadsheet(player, "result=won") == []
        assert spreadsheet(player, "result=left") == [row]
    winner = party.game.winner
    assert spreadsheet(party.players[winner])[0]["result"] == "won"
    assert listed(party.players[winner + 2], "result=won") == [id]


def test_a_win_that_a_stand_in_played_is_not_listed_as_ones_own():
    party = Party(rated=True)
    party.finish()
    Move.objects.update(by="fallback")
    winner = party.players[party.game.winner]
    assert spreadsheet(winner)[0]["result"] == "away"
    assert re.search("Away too long With .* It ended", words(winner, "/history/"))


def test_a_deserted_rated_match_is_in_the_history_and_its_rating_on_the_profile(clock):
    party = Party(("person", "hard", "person", "hard"), rated=True, visibility="public")
    id, leaver = str(party.table.match.id), party.players[2]
    commit(party.code, seating.leave, leaver)
    clock.run(1)
    party.hang_up[0]()
    clock.run(600)

    assert re.search("You left .* Stopped at 0–0 Rating −", words(leaver, "/history/"))
    assert id not in text(leaver, "/history/") and listed(leaver, "") == []
    assert [row["result"] for row in spreadsheet(leaver)] == ["left"]
    assert [row["rating change"] for row in spreadsheet(party.host)] == ["0"]
    rating = Rating.objects.get(player=leaver).shown
    assert rating < 1500 and f"Rating {rating}" in words(None, f"/players/{leaver}/")


def test_a_daily_game_is_labeled_and_its_links_give_nothing_away():
    player = member("Marge")
    code = daily.play(Player.objects.get(pk=player), daily.today())
    id = Party.at(code, player).finish().id
    for path in ("/history/", f"/matches/{id}/", f"/matches/{id}/review/"):
        assert '"badge">Daily deals<' in text(player, path)
    assert spreadsheet(player)[0]["kind"] == "Daily deals"
    for page in ("", "replay/", "review/"):
        for viewer in (player, None):
            assert not re.search(r"Marge|\d", preview(viewer, f"/matches/{id}/{page}"))


def test_only_a_public_match_has_its_players_and_score_in_a_preview():
    public, private = Party(rules=SHORT, visibility="public"), Party(rules=SHORT)
    shown, hidden = public.finish().id, private.finish().id
    score = "Player 0 and Player 2 {}, Player 1 and Player 3 {}.".format(*public.game.score)
    for page in ("", "replay/", "review/"):
        assert score in preview(None, f"/matches/{shown}/{page}")
        assert "Player" not in preview(private.host, f"/matches/{hidden}/{page}")
    assert "Player 0 plays euchre" in preview(None, f"/players/{private.host}/")


def test_an_upload_is_listed_by_title_players_and_score_without_loading_its_record():
    record, player = random_record(1), member()
    upload(browser(player), record.to_json() | {"title": "<i>Club final"})
    with CaptureQueriesContext(connection) as queries:
        page = html.unescape(words(player, "/history/"))
    assert not any('"record"' in query["sql"] for query in queries)
    names, score = [seat["name"] for seat in record.holders[-1]], record.match.score
    teams = f"{names[0]} and {names[2]} {score[0]} {names[1]} and {names[3]} {score[1]}"
    assert f"<i>Club final Remove {teams} Uploaded" in page

    summary = Upload.objects.get().summary
    Upload.objects.update(summary={})
    migration = import_module("euchre_site.history.migrations.0005_upload_summary")
    migration.summarize(apps, SimpleNamespace(connection=connection))
    assert Upload.objects.get().summary == summary


def test_the_history_pages_days_are_the_viewers_and_the_apis_are_in_utc():
    party = Party(SOLO, rules=SHORT)
    id = str(party.finish().id)
    ledger.count_ended()
    Appearance.objects.update(ended_at=datetime(2026, 7, 16, 1, 30, tzinfo=UTC))
    for day, there in (("2026-07-15", True), ("2026-07-16", False)):
        query = f"since={day}&until={day}&zone=America/Indianapolis"
        assert (id in text(party.host, f"/history/?{query}")) == there
        assert bool(spreadsheet(party.host, query)) == there
        assert bool(listed(party.host, query)) != there
    for zone in ("Asia/Tokyo", "America/Chicago"):
        assert id in text(party.host, f"/history/?since=0001-01-01&until=9999-12-31&zone={zone}")
    refused = browser(party.host).get("/history/?zone=Ohio")
    assert refused.status_code == 400 and "time zone" in refused.text


def test_a_chart_with_one_point_says_so():
    party = Party(SOLO, rules=Rules(target=1))
    party.finish()
    page = text(party.host, f"/players/{party.host}/")
    assert "The chart starts with the second" in page and "<polyline" not in page


def test_a_matchs_pages_keep_the_way_back_to_its_table():
    party = Party(SOLO, rules=SHORT)
    id = party.finish().id
    for path in (f"/matches/{id}/?", f"/matches/{id}/review/?", f"/fair/?match={id}&"):
        page = text(party.host, f"{path}table={party.code}")
        assert f'href="/t/{party.code}/">Back to the table' in page
        links = re.findall(r'href="(/(?:matches/|fair/\?match)[^"]*)"', page)
        assert all(f"table={party.code}" in link for link in links)
        assert links or "fair" in path
