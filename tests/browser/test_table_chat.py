from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import tap

AWKWARD = [
    '<img src=x onerror=alert(1)> & "q" \'s',
    "مرحبا بالعالم",
    "こんにちは 👨‍👩‍👧 é",
    "${x} {{ y }}  %s",
]


def say(page, text):
    page.get_by_label("Your message").fill(text)
    tap(page, "Send")


def open_chat(page):
    page.get_by_role("button", name="Chat").click()
    return page.locator(".chat-log .words")


def two_friends(open_page):
    host, friend = open_page(), open_page()
    driver.join(friend, driver.host_table(host))
    return host, friend


def test_names_and_chat_in_any_script_show_as_typed_and_survive_a_reload(open_page):
    host, friend = two_friends(open_page)
    for text in AWKWARD:
        driver.rename(friend, text)
        expect(host.locator(".chair[data-side=north] bdi")).to_have_text(text)
    own = open_chat(friend)
    for number, text in enumerate(AWKWARD, 1):
        say(friend, text)
        expect(own).to_have_count(number)
    expect(host.get_by_role("button", name="Chat, 4 new")).to_be_visible()

    host.reload()
    lines = open_chat(host)
    expect(lines).to_have_count(4)
    assert lines.all_text_contents() == AWKWARD
    expect(host.locator("img")).to_have_count(0)


def test_a_phrase_takes_one_tap_and_shows_by_the_speakers_seat(open_page):
    host, friend = two_friends(open_page)
    tap(host, "Start")
    expect(host.locator(".board")).to_be_visible()
    host.wait_for_timeout(700)
    open_chat(friend)
    tap(friend, "Good luck")
    expect(friend.get_by_role("dialog")).to_have_count(0)
    expect(host.locator(".seat[data-side=north] .speech")).to_have_text("Good luck")


def test_a_player_is_reported_and_muted_and_then_goes_unheard(open_page):
    host, friend = two_friends(open_page)
    driver.rename(friend, "Bo")
    own = open_chat(friend)
    say(friend, "rude")
    expect(own).to_have_count(1)

    def deal_with_bo():
        open_chat(host)
        host.get_by_text("Mute, block or report").click()
        tap(host.get_by_role("dialog"), "Bo")

    deal_with_bo()
    host.get_by_label("say what happened").fill("Rude")
    tap(host, "Report")
    expect(host.get_by_role("heading", name="Reported")).to_be_visible()
    tap(host, "Close")
    deal_with_bo()
    tap(host, "Mute")
    expect(host.get_by_role("heading", name="Muted")).to_be_visible()
    tap(host, "Close")

    say(friend, "ruder")
    expect(own).to_have_count(2)
    lines = open_chat(host)
    say(host, "peace")
    expect(lines).to_have_text(["peace"])
