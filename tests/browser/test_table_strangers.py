"""Public tables: the lobby, the clock, and people who come in half way."""

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import tap
from tests.support.client import Client


def listing(page, link):
    return page.locator(f"[data-code='{link.rstrip('/').rpartition('/')[2]}']")


def seconds_left(page):
    minutes, seconds = page.get_by_role("timer").inner_text().split(":")
    return int(minutes) * 60 + int(seconds)


def test_a_public_table_appears_live_and_one_tap_joins_it(open_page, axe):
    host, stranger = open_page(), driver.set_up(open_page())
    stranger.goto("/")
    row = listing(stranger, driver.host_table(host, "Public"))
    expect(row).to_contain_text("3 seats open")
    expect(row).to_contain_text("30 s a turn")
    axe(stranger)

    row.get_by_role("link", name="Join").tap()
    expect(stranger.locator(".chair[data-side=north]")).to_contain_text("You")


def test_a_spectator_takes_over_a_bots_seat_at_the_next_deal(open_page):
    host, newcomer = open_page(), driver.set_up(open_page())
    link = driver.host_table(host, "Public")
    tap(host, "Start")
    newcomer.goto(link)
    tap(newcomer, "Take a seat")
    newcomer.get_by_role("button", name="Partner").first.tap()
    expect(newcomer.locator(".prompt")).to_contain_text("You join at the next deal")
    assert driver.layout_faults(newcomer) == []

    driver.play_together([host, newcomer], lambda page: page is newcomer and driver.cards(page))
    expect(newcomer.locator(".seat[data-side=south]")).to_contain_text("You")


def test_the_clock_survives_a_reload(open_page):
    page = open_page()
    driver.host_table(page, "2 min")
    tap(page, "Start")
    driver.play_until(page, "[role=timer]")
    before = seconds_left(page)
    expect(page.get_by_role("timer")).not_to_have_text(page.get_by_role("timer").inner_text())
    page.wait_for_timeout(1000)
    page.reload()
    assert 60 < seconds_left(page) < before


def test_after_two_timeouts_a_bot_plays_until_i_am_back(open_page, embedded):
    page = open_page()
    with Client(embedded.url) as owner:
        code = owner.make_table(["open", "easy", "easy", "easy"], turn_seconds=5)
        driver.join(page, f"/t/{code}/", "south")
        owner.connect(code).start()
        expect(page.get_by_role("log")).to_contain_text("Time ran out, so", timeout=60_000)
        page.get_by_role("button", name="I’m back").tap(timeout=60_000)
    expect(page.get_by_text("Bot playing")).to_have_count(0)


def test_a_quick_match_that_finds_nobody_offers_bots(open_page, embedded):
    page = driver.set_up(open_page())
    page.clock.install()
    page.goto("/")
    tap(page, "Quick match")
    expect(page.locator(".advice")).to_have_text("Looking for other players…")
    for _ in range(4):
        page.clock.run_for(4000)
        page.wait_for_timeout(200)
    tap(page, "Start with bots")
    expect(page.locator(".board")).to_be_visible()
