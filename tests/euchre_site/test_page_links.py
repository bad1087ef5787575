"""The way back to a table, and what a messaging app shows under a shared link."""

import re

import pytest
from django.conf import settings as site
from PIL import Image

import tables
from euchre_site.accounts.models import Player
from tests.tables.party import SOLO, Party, browser

pytestmark = pytest.mark.django_db

PAGES = [
    "/",
    "/learn/",
    "/how-to-play/",
    "/fair/",
    "/daily/",
    "/account/",
    "/host/",
    "/house-rules/",
]


def way_back(response):
    return re.findall(r'href="([^"]*)">Back to the table', response.text)


def preview(response):
    return dict(re.findall(r'property="og:([\w:]+)" content="([^"]*)"', response.text))


def test_every_page_reached_from_a_table_leads_back_and_so_does_the_next(client):
    code = Party(SOLO).code
    for page in PAGES:
        assert way_back(client.get(page, {"table": code})) == [f"/t/{code}/"], page
    rules = client.get("/how-to-play/", {"table": code}).text
    onward = set(re.findall(rf'href="([^"]*\?table={code})"', rules))
    assert f"/fair/?table={code}" in onward
    for address in onward:
        assert way_back(client.get(address)) == [f"/t/{code}/"], address


def test_only_an_open_tables_code_makes_a_way_back(client):
    closed = Party(SOLO).code
    tables.close_table(closed)
    for code in (closed, "123412341234", "//elsewhere.example", '"><b>', ""):
        response = client.get("/how-to-play/", {"table": code})
        assert (response.status_code, "table=" in response.text) == (200, False)
        assert way_back(response) == []


def test_a_shared_link_has_its_own_title_and_picture_and_names_nobody(settings):
    settings.SITE_URL = "http://euchre.example"
    party = Party(SOLO)
    paths = ["/", "/daily/", f"/t/{party.code}/"]
    previews = [preview(browser(party.host).get(path)) for path in paths]
    for part in ("title", "description", "image"):
        assert len({each[part] for each in previews}) == len(paths)
    for each in previews:
        assert "Player 0" not in str(each) and party.code not in str(each)
        name = each["image"].removeprefix("http://euchre.example/")
        assert name.startswith("static/")
        with Image.open(site.FRONTEND_DIR / name) as picture:
            assert picture.size == (int(each["image:width"]), int(each["image:height"]))
            assert picture.size == (1200, 630)


@pytest.mark.parametrize(
    ("page", "marked"),
    [
        ("/", [("page", "Play")]),
        ("/learn/", [("page", "Learn")]),
        ("/analyze/", [("true", "Learn")]),
        ("/puzzles/", [("true", "Learn")]),
        ("/how-to-play/", [("true", "Learn")]),
        ("/clubs/new/", [("true", "Clubs")]),
        ("/fair/", []),
    ],
)
def test_the_header_marks_the_part_of_the_site_that_a_page_is_in(client, page, marked):
    header = client.get(page).text.partition("</nav>")[0]
    assert re.findall(r'aria-current="(\w+)">(\w+)<', header) == marked


def test_looking_at_a_page_makes_no_guest(client):
    assert {client.get(page).status_code for page in PAGES} == {200}
    assert not Player.objects.exists()
