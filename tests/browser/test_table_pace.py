"""Taps that are not needed, and taps that were not meant."""

import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from euchre.cards import left_bower
from tests.browser import driver
from tests.browser.test_house_rules import Rig, dealer


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def finger(page, name):
    """Touches where a button is, whether or not it is ready to be touched."""
    box = page.get_by_role("button", name=name, exact=True).first.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_second_tap_on_pass_does_not_name_trump(open_page, embedded, stack):
    page = open_page()
    page.clock.install()
    table = Rig(page, embedded, stack, {}, dealer(0))
    table.they("pass", "pass", "pass")
    driver.play_until(page, ".bidding")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)
    finger(page, "Pass")
    table.seq += 1
    table.they("pass", "pass", "pass")
    deadline = time.monotonic() + 20
    while not driver.shows(page, "[data-many]") and time.monotonic() < deadline:
        page.clock.run_for(1)
        page.wait_for_timeout(50)
    suit = page.locator(".bid.call").first.inner_text().strip()

    page.clock.run_for(300)
    finger(page, suit)
    page.clock.run_for(1000)
    assert driver.shows(page, ".bidding")
    finger(page, suit)
    expect(page.locator(".bidding")).to_have_count(0)


def unbeatable(deal):
    suit = deal.upcard[1]
    held = set(deal.hands[0])
    trump = {card for card in held if card[1] == suit} | {left_bower(suit)}
    return deal.dealer == 3 and held == trump >= {f"J{suit}", f"A{suit}"}


def test_a_loner_is_claimed_from_two_tabs_and_its_result_outlasts_a_reload(
    open_page, embedded, stack
):
    page = open_page()
    table = Rig(page, embedded, stack, {}, unbeatable)
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    driver.tap(page, "Hint")
    expect(page.locator(".prompt")).to_contain_text("Turn on Go alone", timeout=120_000)
    expect(page.get_by_role("switch", name="Go alone")).not_to_be_checked()
    page.get_by_role("switch", name="Go alone").tap()
    page.locator(".bid.call").tap()
    table.seq += 1
    table.they(None)

    claims = [tab.get_by_role("button", name="The rest are mine") for tab in (page, other_tab)]
    for claim in claims:
        expect(claim).to_be_visible()
    other_tab.evaluate("claim = document.querySelector('.claim')")
    claims[0].tap()
    other_tab.evaluate("claim.click()")
    for trick in range(5):
        table.seq += 1
        table.they(None, None)
        if trick == 3:
            other_tab.close()
    driver.play_until(page, ".result")
    assert driver.score(page) == [4, 0]

    page.reload()
    expect(page.locator(".result")).to_contain_text("While you were away")
    expect(page.locator(".result")).to_have_count(0)
    assert len(driver.cards(page)) == 5
    page.reload()
    driver.tap(page, "Last hand")
    expect(page.get_by_role("dialog")).to_contain_text("4 points")
    assert not driver.shows(page, ".result")
