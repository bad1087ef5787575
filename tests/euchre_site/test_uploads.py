"""Uploads that are long, odd or damaged, on every page that shows one."""

import json
from io import BytesIO
from random import Random

import pytest
from django.urls import reverse

from euchre import Rules, egn, files
from euchre.hand import Hand
from tests.euchre.positions import long_record, random_record
from tests.euchre.test_files import cut_short, damage
from tests.euchre_site.test_history import upload
from tests.support.downloads import body_of
from tests.tables.party import browser, guest

pytestmark = pytest.mark.django_db

LONG = long_record(130)


@pytest.fixture(autouse=True)
def no_reviews(monkeypatch):
    monkeypatch.setattr("euchre_site.review.tasks.work_out.delay", lambda *_: None)


def upload_id(client, record):
    return upload(client, record.to_json()).context["finished"].data["id"]


def addresses(id):
    pages = [f"/matches/{id}/{page}" for page in ("", "replay/", "review/")]
    return pages + [f"/api/v1/matches/{id}/{route}" for route in ("", "egn/", "review/")]


def test_an_upload_shows_and_exports_its_title_and_date_and_says_what_it_left_out():
    data, client = cut_short(random_record(1), 5), browser()
    data["metadata"] |= {"title": "<i>Club final", "date": "2026-07-15T23:33"}
    page = upload(client, data)
    assert "&lt;i&gt;Club final" in page.text and "Jul 15, 2026" in page.text
    assert f"Hand {len(data['deals'])} is unfinished, and left out" in page.text
    for route in ("", "egn/"):
        record = files.read(client.get(f"/api/v1{page.request['PATH_INFO']}{route}").content)
        assert (record.title, record.date) == ("<i>Club final", "2026-07-15T23:33")


def test_a_file_sent_twice_is_stored_once_for_each_player_and_again_once_removed():
    client, record = browser(guest()), random_record(1)
    first = upload_id(client, record)
    assert upload_id(client, record) == first
    assert upload_id(browser(guest()), record) != first
    client.post(reverse("remove-upload", args=[first]))
    assert upload_id(client, record) != first
    assert len(client.get("/history/").context["uploads"]) == 1


def test_our_own_spreadsheet_is_named_when_it_is_uploaded():
    client = browser(guest())
    file = BytesIO(client.get("/history.csv").content)
    assert "is a spreadsheet" in client.post("/upload/", {"file": file}, follow=True).text


@pytest.mark.parametrize("start", [9, 9999])
def test_every_page_of_an_upload_opens_from_any_starting_score(start):
    client = browser()
    id = upload_id(client, long_record(35, (start, start)))
    assert [client.get(path).status_code for path in addresses(id)] == [200] * 5 + [202]
    assert client.get(f"/matches/{id}/?page=2").status_code == 200
    assert client.post(f"/matches/{id}/again/600/").status_code == 302


def test_no_page_replays_more_than_a_part_of_a_long_upload(monkeypatch):
    client, dealt, begin = browser(), [], Hand.begin
    id = upload_id(client, LONG)
    monkeypatch.setattr(Hand, "begin", lambda rules, deal: dealt.append(deal) or begin(rules, deal))
    counts = []
    for path in addresses(id):
        if "egn" not in path:
            dealt.clear()
            client.get(path)
            counts.append(len(set(dealt)))
    assert counts == [30, 30, 0, 0, 0]


def test_the_pages_of_a_long_score_sheet_lead_to_their_hands_in_the_replay():
    client = browser()
    path = f"/matches/{upload_id(client, LONG)}/"
    rows = [row for n in range(1, 6) for row in client.get(f"{path}?page={n}").context["rows"]]
    assert [row["number"] for row in rows] == [*range(1, 131)]
    assert rows[-1]["score"] == LONG.match.score
    assert client.get(f"{path}?page=6").status_code == 404
    for move, first in {rows[60]["seq"]: 60, rows[60]["seq"] - 1: 30, 10**9: 120, "x": 0}.items():
        replay = client.get(f"{path}replay/?move={move}").context["replay"]
        deal = replay["hands"][1]["events"][0]
        assert replay["first_hand"] == first
        assert deal["upcard"] == LONG.match.scored[first + 1].deal.upcard
        assert deal["score"] == rows[first]["score"]


def test_a_long_upload_is_streamed_as_the_same_egn():
    client = browser()
    id = upload_id(client, LONG)
    answer, expected = client.get(f"/api/v1/matches/{id}/egn/"), egn.write(LONG)
    expected["metadata"]["gameId"] = id
    assert answer.streaming and json.loads(body_of(answer)) == expected


def test_a_damaged_upload_is_refused_or_opens_on_every_page():
    rng, client, opened = Random(0), browser(), 0
    record = random_record(3, Rules(hands=2, farmers_hand=True, defend_alone=True))
    notation = egn.write(record)
    notation["metadata"] |= {"title": "Final", "date": "2026-07-15T23:33"}
    for _ in range(50):
        data = json.loads(json.dumps(rng.choice([notation, record.to_json()])))
        damage(data.get("metadata", data) if rng.random() < 0.5 else data, rng)
        page = upload(client, data)
        assert page.status_code == 200
        if "can’t be opened" not in page.text:
            opened += 1
            for path in addresses(page.context["finished"].id):
                assert client.get(path).status_code in (200, 202, 400)
    assert 5 < opened < 45
