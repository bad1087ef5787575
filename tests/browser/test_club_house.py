"""A club's page, which keeps up with what others do."""

import re

from playwright.sync_api import expect

from tests.support.client import Client


def test_a_newcomer_is_let_in_chats_and_finds_the_night_that_was_planned_meanwhile(
    open_page, embedded, axe
):
    with Client(embedded.url, "Marge") as marge:
        fields = {"name": "St. Olaf", "needs_approval": True}
        club = marge.expect(201, "POST", "/api/v1/clubs/", json=fields)
        api, page = f"/api/v1/clubs/{club['id']}/", open_page(allow_errors="404")
        page.goto(club["url"])
        page.get_by_label("Your name").fill("Walt")
        page.get_by_role("button", name="Join", exact=True).click()
        expect(page.get_by_text("You have asked to join")).to_be_visible()

        walt = marge.expect(200, "GET", f"{api}members/")["results"][1]["player"]["id"]
        marge.request("PUT", f"{api}members/{walt}/", json={"decision": "approve"})
        box, lines = page.get_by_label("Your message"), page.locator("#club-lines")
        box.fill("Hello <all>")
        marge.expect(201, "POST", f"{api}chat/", json={"text": "Welcome"})
        expect(lines).to_contain_text("Welcome")
        box.press("Enter")
        expect(lines).to_contain_text(re.compile("Welcome.*Hello <all>", re.S))
        expect(box).to_be_empty()
        axe(page)

        night = marge.expect(201, "POST", f"{api}nights/", json={"mode": "online", "rounds": 3})
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator(f"a[href='/nights/{night['id']}/']")).to_be_visible()

        marge.request("DELETE", f"{api}members/{walt}/")
        expect(page.get_by_text("This page is for a club’s members")).to_be_visible()
