import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import follow, tap
from tests.browser.looks import check_page

ZONE = "America/Chicago"


def test_a_guest_plays_signs_up_steps_through_the_match_and_is_on_the_leaderboard(open_page, axe):
    page = driver.play_now(open_page(reduced_motion="reduce", timezone_id=ZONE), "medium")
    driver.skip_to_the_result(page)
    us, them = driver.score(page)
    driver.sign_up(page, "Marge")

    follow(page, "History")
    page.get_by_text("Filter").tap()
    check_page(page, axe, "Your matches")
    time = page.locator("time")
    ended = datetime.fromisoformat(time.get_attribute("datetime")).astimezone(ZoneInfo(ZONE))
    expect(time).to_have_text(f"{ended:%b %-d, %Y, %-I:%M %p}")
    page.get_by_label("To", exact=True).fill(str(ended.date()))
    tap(page, "Show")
    expect(page).to_have_url(re.compile("zone=America%2FChicago"))
    follow(page, f"{us}–{them}")
    check_page(page, axe, "Score sheet")
    follow(page, "Replay hand 2")
    expect(page.get_by_role("button", name="Hand 2 of")).to_be_visible()
    assert len(driver.cards(page, ":is(.hand, .held)")) == 20

    page.get_by_role("button", name="Hand 2 of").tap()
    page.get_by_role("group", name="Trick").get_by_role("button", name="3").tap()
    tap(page, "Step forward")
    tap(page, "Step forward")
    assert len(trick := driver.cards(page, ".trick")) == 2
    tap(page, "View")
    tap(page, "You")
    expect(page).to_have_url(re.compile(r"move=\d+&seat=0"))
    page.reload()
    expect(page.locator(".trick .slot")).to_have_count(2)
    assert (driver.cards(page, ".trick"), driver.cards(page, ".held")) == (trick, [])
    for width, height in [(844, 390), (1280, 800), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        assert driver.layout_faults(page) == []
    axe(page)
    tap(page, "Play")
    expect(page.get_by_role("button", name="Hand 3 of")).to_be_visible()

    page.goto("/leaderboard/")
    check_page(page, axe, "Leaderboard")
    follow(page, "Marge (you)")
    check_page(page, axe, "Marge")
    follow(page, "Account")
    check_page(page, axe, "Hello, Marge")
    for path, heading in {
        "/account/password/change/": "Change password",
        "/account/email/": "Change email",
        "/account/delete/": "Delete your account?",
        "/blocked/": re.compile("blocked", re.IGNORECASE),
    }.items():
        page.goto(path)
        check_page(page, axe, heading)
