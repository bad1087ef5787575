import pytest
from rest_framework.test import APIClient

from euchre import Rules
from euchre_site.accounts.models import Token
from tests.tables.party import Party

pytestmark = pytest.mark.django_db

SEATS = ["me", "open", "hard", "easy"]


@pytest.fixture
def api():
    api = APIClient()
    api.guest = api.post("/api/v1/guests/", {"name": "Ada"}).json()
    api.credentials(HTTP_AUTHORIZATION=f"Bearer {api.guest['token']}")
    return api


def test_a_guests_token_names_them_and_is_not_stored(api):
    assert api.get("/api/v1/me/").json() == api.guest["player"]
    assert api.guest["token"] not in str(Token.objects.values())


@pytest.mark.parametrize("name", ["Zoë 🃏", '<b>"O\'Neil"</b>', "مريم", "👩‍👩‍👧", "=1+1"])
def test_a_name_is_kept_exactly_as_typed(api, name):
    assert api.patch("/api/v1/me/", {"name": name}).json()["name"] == name


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "a\nb", "a\x00", "x" * 41, None, ["Ada"]])
def test_a_name_that_cannot_be_shown_is_refused(name):
    response = APIClient().post("/api/v1/guests/", {"name": name})
    assert (response.status_code, response.json()["code"]) == (400, "bad_message")
    assert "name" in response.json()["message"]


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({}, "seats"),
        ({"seats": SEATS[:3]}, "seats"),
        ({"seats": ["me", "me", "open", "open"]}, "seats"),
        ({"seats": ["me", "expert", "open", "open"]}, "expert"),
        ({"seats": SEATS, "visibility": "secret"}, "visibility"),
        ({"seats": SEATS, "turn_seconds": 4}, "turn_seconds"),
        ({"seats": SEATS, "rules": {"target": 0}}, "target"),
        ({"seats": SEATS, "rules": {"wild": True}}, "wild"),
        ([], "dictionary"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(api, body, named):
    response = api.post("/api/v1/tables/", body)
    assert (response.status_code, response.json().keys()) == (400, {"code", "message"})
    assert named in response.json()["message"]


@pytest.mark.parametrize(
    "body", [b"{", b"\xff", b"[" * 60_000, b" " * 70_000 + b"{}", b" " * 4_000_000], ids=len
)
def test_a_body_that_is_not_sane_json_is_refused(api, body):
    response = api.post("/api/v1/tables/", body, content_type="application/json")
    assert (response.status_code, response.json()["code"]) == (400, "bad_message")


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}])
def test_making_a_table_needs_a_player(headers):
    response = APIClient().post("/api/v1/tables/", {"seats": SEATS}, headers=headers)
    assert (response.status_code, response.json()["code"]) == (401, "unauthenticated")


def test_a_record_is_there_only_once_its_match_is_over(api):
    party = Party(("person", "easy", "medium", "easy"), rules=Rules(target=3))
    path = f"/api/v1/matches/{party.table.match.id}/"
    assert api.get(path).status_code == 404
    party.finish()
    record = api.get(path).json()
    assert (record["format"], record["rules"]) == (1, {"target": 3})
    assert record["score"] == list(party.game.score)
    assert record["seats"][0] == {"name": "Player 0", "kind": "human"}
    assert record["seats"][1]["level"] == "easy"


@pytest.mark.parametrize("path", ["/api/v1/matches/nonsense/", "/api/v1/nothing/", "/api/v2/"])
def test_what_is_not_there_is_a_json_error(api, path):
    response = api.get(path)
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_the_schema_describes_the_routes(api):
    assert "/api/v1/tables/" in api.get("/api/v1/schema/").json()["paths"]
