import re

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import follow, tap


def test_two_people_become_friends_after_a_match_and_later_one_invites_the_other(open_page, axe):
    ada, bea = open_page(), open_page()
    driver.join(bea, driver.host_table(ada, hands=1), "west")
    ada.get_by_role("button", name="Start").tap()
    driver.finish(ada, bea)

    bea.goto("/")
    ada.goto("/history/")
    ada.locator("a.match-row").click()
    sheet = ada.url
    ada.get_by_role("button", name="Add as a friend").click()
    expect(ada.get_by_text("Request sent")).to_be_visible()
    tap(bea, "Accept")
    expect(bea.locator("[data-presence]")).to_have_text("Online")
    axe(bea)

    # Same four again puts Bea where she was, with no chair to choose.
    for page in (ada, bea):
        page.goto("/")
        follow(page, "History")
    ada.goto(sheet)
    tap(ada, "Same four again")
    expect(bea.get_by_label("Invitation")).to_contain_text("same four again")
    axe(bea)
    tap(bea, "Join")
    expect(ada.locator(".chair[data-side=west]")).not_to_have_attribute("data-kind", "open")

    for page in (bea, ada):
        page.goto("/")
        while page.get_by_role("link", name="Leave").count():
            follow(page, "Leave")
            page.get_by_role("button", name="Leave").click()
            page.wait_for_url("/")
    ada.get_by_role("button", name=re.compile("^Invite")).click()
    ada.wait_for_url("/t/*/")
    tap(ada, "Invite friends")
    follow(bea, "Join")
    expect(ada.get_by_role("dialog")).to_contain_text("At this table")
    driver.sit(bea, "north")
    assert bea.url == ada.url
    expect(ada.locator(".chair[data-side=north]")).not_to_have_attribute("data-kind", "open")
    assert bea.request.get("/api/v1/invitations/").json()["results"] == []

    # An invitation covers no part of another waiting room.
    table = bea.url
    tap(bea, "Leave")
    bea.wait_for_url("/")
    assert driver.host_table(bea) != table
    ada.get_by_role("button", name=re.compile("^Invite:")).click()
    expect(bea.get_by_label("Invitation")).to_contain_text("invites you")
    banner = bea.get_by_label("Invitation").bounding_box()
    assert banner["y"] + banner["height"] <= bea.locator(".waiting-head").bounding_box()["y"]

    driver.press(bea, bea.get_by_role("button", name="No thanks"))
    expect(ada.get_by_role("dialog")).to_contain_text("Said no thanks")

    # The open list follows a friendship that ends.
    bea.goto("/friends/")
    follow(bea, "Remove")
    bea.get_by_role("button", name="Remove").click()
    expect(ada.locator(".person-row")).to_have_count(0)
