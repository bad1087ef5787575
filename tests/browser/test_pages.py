"""Every page but the table."""

import re

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from tests.browser.driver import sign_up
from tests.browser.looks import assert_fits, check_page

MARKUP = '"><img src=x onerror=alert(1)>'
TABLE = re.compile(r"/t/\d{12}/$")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def start_a_game_and_come_home(page):
    page.goto("/")
    button(page, "Play now").click()
    page.wait_for_url(TABLE)
    table = page.url
    page.goto("/")
    return table


def rename(page, name):
    page.get_by_label("Your name").fill(name)
    with page.expect_navigation():
        button(page, "Save").click()


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_every_page_is_accessible_in_light_and_dark_and_fits_the_screen(open_page, axe, size):
    page = open_page(size, allow_errors="status of 40[34]")

    def check(heading):
        check_page(page, axe, heading)

    for path, heading in {
        "/how-to-play/": "How to play euchre",
        "/fair/?match=none": "Is the deal fair?",
        "/account/": "Your account",
        "/account/login/": "Log in",
        "/account/signup/": "Sign up",
        "/account/password/reset/": "Forgotten password",
        "/account/password/reset/done/": "Check your email",
        "/account/password/reset/key/1-old/": "That link no longer works",
        "/daily/": "Daily deals",
        "/analyze/": "Analyze a hand",
        "/api/v1/docs/": "The API",
        "/host/": "Play with friends",
        "/house-rules/": "Your house rules",
        "/t/1234/": "We can’t find that table",
        "/nowhere/": "There’s no page here",
        "/": "Pull up a chair",
    }.items():
        page.goto(path)
        check(heading)

    page.context.clear_cookies()
    button(page, "Play now").click()
    check("That didn’t go through")

    start_a_game_and_come_home(page)
    rename(page, "   ")
    expect(page.get_by_role("alert")).to_contain_text("name")
    check("Welcome back")


@pytest.mark.parametrize("status", [400, 403, 500])
def test_an_error_page_needs_no_request_and_leads_home(status):
    assert '<a class="button primary" href="/">' in render_to_string(f"{status}.html")


@pytest.mark.parametrize("size", ["phone", "landscape", "desktop"])
def test_play_now_and_the_bot_level_show_without_scrolling(open_page, size):
    page = open_page(size)
    page.goto("/")
    expect(button(page, "Play now")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("radio", name="Medium")).to_be_checked()
    expect(page.get_by_role("radio", name="Hard")).to_be_in_viewport(ratio=1)


def test_home_remembers_the_level_and_leads_back_to_the_game(open_page):
    page = open_page()
    page.goto("/")
    back = page.get_by_role("link", name="Return to your game")
    expect(back).to_have_count(0)
    page.get_by_role("radio", name="Easy").tap()
    button(page, "Play now").tap()
    page.wait_for_selector(".board")
    table = page.url
    page.goto("/")
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    expect(button(page, "Play now")).to_be_in_viewport(ratio=1)
    back.tap()
    expect(page).to_have_url(table)


def test_a_game_can_be_started_by_keyboard_past_the_header(open_page):
    page = open_page("desktop")
    page.goto("/")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(button(page, "Play now")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(TABLE)


def test_a_name_stays_text_and_a_long_one_stays_on_the_screen(open_page):
    page = open_page()
    start_a_game_and_come_home(page)
    for name in (MARKUP, "W" * 40):
        rename(page, name)
        expect(page.get_by_role("heading", name="Hello")).to_have_text(f"Hello, {name}")
        expect(page.get_by_label("Your name")).to_have_value(name)
        expect(page.locator("main img")).to_have_count(0)
        assert_fits(page)


def test_an_unknown_table_shows_its_code_as_text_and_offers_a_new_table(open_page):
    page = open_page(allow_errors="status of 404")
    assert page.goto(f"/t/{MARKUP}/").status == 404
    expect(page.get_by_role("main")).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)
    page.get_by_role("link", name="Play with friends").tap()
    button(page, "Create table").tap()
    expect(page).to_have_url(TABLE)


def test_how_to_play_pictures_the_trump_order_and_its_contents_all_lead_somewhere(open_page):
    page = open_page()
    page.goto("/how-to-play/")
    pictured = (
        page.get_by_role("figure")
        .locator(".playing-card")
        .evaluate_all("(all) => all.map((card) => card.dataset.face)")
    )
    assert pictured == ["JH", "JD", "AH", "KH", "QH", "TH", "9H"]
    links = page.get_by_role("navigation", name="On this page").get_by_role("link").all()
    assert len(links) == page.get_by_role("heading", level=2).count()
    for link in links:
        expect(page.locator(link.get_attribute("href"))).to_have_text(link.inner_text())


def test_the_site_has_its_icons_for_a_phones_home_screen(open_page):
    page = open_page()
    page.goto("/")
    address = page.locator("link[rel=manifest]").evaluate("(link) => link.href")
    icons = page.request.get(address).json()["icons"]
    assert [icon["sizes"] for icon in icons] == ["192x192", "512x512"]
    for icon in icons:
        response = page.request.get(f"{address.rpartition('/')[0]}/{icon['src']}")
        assert (response.status, response.headers["content-type"]) == (200, "image/png")


def test_a_phone_has_five_ways_to_go_and_the_way_back_to_a_table_stays_in_sight(open_page):
    page = open_page()
    table = start_a_game_and_come_home(page)
    expect(page.get_by_role("banner").get_by_role("link")).to_have_text(
        ["Euchre Hall", "Play", "Clubs", "Daily", "History", "Learn", "Account"]
    )
    page.goto(f"/how-to-play/?table={table.split('/')[-2]}#tips")
    back = page.get_by_role("link", name="Back to the table")
    expect(back).to_be_in_viewport(ratio=1)
    bar, tips = back.bounding_box(), page.locator("#tips").bounding_box()
    assert bar["y"] + bar["height"] <= tips["y"]
    back.tap()
    expect(page).to_have_url(table)


def test_checking_rated_chooses_a_clock_and_unchecking_it_puts_your_choices_back(open_page):
    page = open_page()

    def radio(name):
        return page.get_by_role("radio", name=name, exact=True)

    sign_up(page, "rated_host")
    page.goto("/")
    page.get_by_role("link", name="Change rules").tap()
    radio("British").check()
    button(page, "Save rules").tap()
    expect(page.locator("#play-rules")).to_contain_text("The Benny")
    page.get_by_role("link", name="Play with friends").tap()
    rated = page.get_by_role("checkbox", name="Rated")
    for checked, clock, rules in [(True, "30 s", "Standard"), (False, "None", "British")]:
        rated.set_checked(checked)
        expect(radio(clock)).to_be_checked()
        expect(radio(rules)).to_be_checked()
    rated.check()
    button(page, "Create table").tap()
    expect(page).to_have_url(TABLE)
    page.goto("/")
    expect(page.get_by_role("region", name="Your seat")).to_contain_text("Rated")
    button(page, "Use standard rules").tap()
    expect(page.locator("#play-rules")).to_have_text("Standard rules")
