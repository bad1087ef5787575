import json

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import follow, tap
from tests.browser.looks import check_page
from tests.euchre.positions import long_record


def upload(page, content):
    file = {"name": "match.json", "mimeType": "application/json", "buffer": content}
    page.locator("#file").set_input_files(file)
    tap(page, "Open")


def test_a_huge_file_is_refused_and_a_long_match_is_stepped_through_in_parts(open_page, axe):
    page = open_page(reduced_motion="reduce", allow_errors="413")
    page.goto("/history/")
    upload(page, bytes(6_000_000))
    check_page(page, axe, "That is too large")
    follow(page, "Choose another file")

    about = {"title": "Club final", "date": "2026-07-15T19:30", "unfinished_hand": True}
    upload(page, json.dumps(long_record(35).to_json() | about).encode())
    expect(page.get_by_text("Club final")).to_be_visible()
    follow(page, "Next")
    check_page(page, axe, "Score sheet")
    follow(page, "Replay hand 31")
    for button, hand in [("Step back", 30), ("Next hand", 31), ("Next hand", 32)]:
        tap(page, button)
        expect(page.get_by_role("button", name=f"Hand {hand} of 35")).to_be_visible()
    page.get_by_role("button", name="Hand 32 of").tap()
    page.get_by_role("group", name="Hand").get_by_role("button", name="2", exact=True).tap()
    expect(page.get_by_role("button", name="Hand 2 of 35")).to_be_visible()


def test_a_shared_link_shows_the_cards_of_a_full_trick_even_at_the_end_of_a_part(open_page, axe):
    page, friend = open_page(reduced_motion="reduce"), open_page(reduced_motion="reduce")
    page.goto("/history/")
    upload(page, json.dumps(long_record(31).to_json()).encode())
    follow(page, "Next")
    follow(page, "Replay hand 31")
    tap(page, "Step back")
    expect(page.get_by_role("button", name="Hand 30 of 31")).to_be_visible()
    for _ in range(3):
        tap(page, "Step back")
    assert len(trick := driver.cards(page, ".trick")) >= 3
    tap(page, "Share")
    axe(page)
    friend.goto(page.get_by_label("Link", exact=True).input_value())
    expect(friend.get_by_role("button", name="Hand 30 of 31")).to_be_visible()
    assert driver.cards(friend, ".trick") == trick
