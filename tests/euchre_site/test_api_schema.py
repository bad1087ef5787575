"""The schema is true of what the routes take and give."""

import json

import jsonschema
import pytest
import requests
import schemathesis
from django.db import transaction
from drf_spectacular.validation import validate_schema

from tests.clubs.furnished import Furnished
from tests.tables.party import browser, guest

pytestmark = pytest.mark.django_db


@pytest.fixture
def schema():
    return browser().get("/api/v1/schema/").json()


def resolved(schema, message):
    name = message["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    return schema["components"]["schemas"][name]


def test_the_schema_is_valid_openapi(schema):
    validate_schema(schema)


def test_renaming_needs_the_name_that_the_schema_requires(schema):
    body = schema["paths"]["/api/v1/me/"]["patch"]["requestBody"]
    assert body["required"] and "name" in resolved(schema, body)["required"]
    assert browser(guest()).patch("/api/v1/me/", {}, "application/json").status_code == 400


def test_every_error_that_a_route_gives_is_in_the_schema(schema):
    seen, player = set(), browser(guest())
    for route, operations in schema["paths"].items():
        path = route.replace("{player}", "999999999").replace("{id}", "nonsense")
        for method, operation in operations.items():
            for client, kind, headers in (
                (browser(), "application/json", {}),
                (player, "application/json", {}),
                (player, "text/plain", {}),
                (player, "application/json", {"Accept": "text/html"}),
                (player, "application/json", {"Authorization": "Bearer wrong"}),
            ):
                answer = client.generic(
                    method.upper(), f"{path}?page=0", "[]", kind, headers=headers
                )
                if answer.status_code >= 400:
                    described = operation["responses"][str(answer.status_code)]
                    jsonschema.validate(answer.json(), resolved(schema, described))
                    seen.add(answer.status_code)
    assert seen == {400, 401, 404, 406, 415}


def test_what_a_clubs_routes_give_its_organizer_and_a_member_is_in_the_schema(schema):
    house, described, walked = Furnished(), schemathesis.openapi.from_dict(schema), 0
    clients = [browser(each.player_id) for each in (house.organizer, house.member)]
    for route, path in house.paths():
        name = "/" + route.replace("<number:", "{").replace(">", "}")
        body = json.dumps(house.bodies.get(route, {}))
        for method in schema["paths"][name] if route.startswith("api/") else ():
            for client in clients:
                with transaction.atomic():
                    answer = client.generic(method.upper(), path, body, "application/json")
                    transaction.set_rollback(True)
                assert answer.status_code < 300 or client is clients[1], (method, path)
                assert str(answer.status_code) in schema["paths"][name][method]["responses"]
                if answer.content:
                    described[name][method].validate_response(as_received(answer))
                walked += 1
    assert walked > 30


def as_received(answer):
    request = requests.Request("GET", "http://testserver/").prepare()
    headers = {"content-type": [answer["Content-Type"]]}
    return schemathesis.Response(
        answer.status_code, headers, answer.content, request, elapsed=0, verify=False
    )


def test_the_schema_names_the_parts_of_an_address(schema):
    [player] = schema["paths"]["/api/v1/mutes/{player}/"]["put"]["parameters"]
    assert player["schema"]["type"] == "integer"
    board = schema["paths"]["/api/v1/leaderboard/"]["get"]["parameters"]
    assert [each["name"] for each in board].count("page") == 1


def test_the_reference_page_lists_each_routes_errors():
    assert "400, 401, 403, 406, 429, 503" in browser().get("/api/v1/docs/").text
