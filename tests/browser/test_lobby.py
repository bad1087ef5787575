"""Home's list of public tables, fed by a socket that the test holds."""

import json

import pytest
from playwright.sync_api import expect


def listed(code, **changes):
    seats = [{"name": "Ada", "kind": "human", "connected": True}]
    seats += [{"name": None, "kind": "open", "connected": False}] * 3
    table = {"code": code, "status": "waiting", "seats": seats, "free_seats": [1, 2, 3]}
    table |= {"rules": {}, "house_rules": [], "turn_seconds": 30, "rated": False, "score": None}
    return table | {"paused": False, "unattended": False} | changes


@pytest.fixture
def lobby(open_page):
    """Home with no tables, and a function that sends it a frame."""
    page, sockets = open_page("desktop"), []

    def send(kind, **fields):
        sockets[-1].send(json.dumps({"type": kind, **fields}))

    def opened(socket):
        sockets.append(socket)
        send("lobby", tables=[])

    page.route_web_socket(lambda url: "/ws/v1/lobby/" in url, opened)
    page.goto("/")
    expect(page.locator(".no-tables.quiet")).to_be_visible()
    return page, send


def test_a_table_appears_under_a_resting_pointer_and_moves_no_button_from_under_it(lobby):
    page, send = lobby
    page.locator(".no-tables").hover()
    tables = [listed("1")]
    send("lobby", tables=tables)
    expect(page.locator(".listing")).to_have_count(1)
    for name in "Join", "Open a public table", "Daily deals":
        button = page.get_by_role("link", name=name).first
        button.hover()
        before = button.bounding_box()
        tables.insert(0, listed(name))
        send("lobby", tables=tables)
        expect(page.locator(".listing")).to_have_count(len(tables))
        assert button.bounding_box() == pytest.approx(before, abs=1)


def test_home_hides_a_table_that_nobody_is_at_and_follows_how_many_are_playing(lobby):
    page, send = lobby
    send("lobby", tables=[listed("1", unattended=True), listed("2")])
    expect(page.locator(".listing")).to_have_attribute("data-code", "2")
    send("lobby", tables=[listed("1"), listed("2", unattended=True)])
    expect(page.locator(".listing")).to_have_attribute("data-code", "1")
    send("playing", people=7)
    expect(page.locator("#playing")).to_have_text("7 people are playing now")
