import re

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
    if not page.get_by_label("Your message").is_visible():
        page.locator(".chat-button").click()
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


def test_a_reaction_tapped_twice_is_said_once_and_shows_by_the_speakers_seat(open_page):
    host, friend = two_friends(open_page)
    tap(host, "Start")
    expect(host.locator(".board")).to_be_visible()
    host.wait_for_timeout(700)
    open_chat(friend)
    friend.get_by_role("button", name="Nice one!").dblclick()
    expect(host.locator(".seat[data-side=north] .speech")).to_have_text("Nice one!")
    expect(friend.get_by_label("Your message")).to_be_hidden()
    expect(open_chat(host)).to_have_text(["Nice one!"])


def test_a_player_is_reported_and_muted_and_then_goes_unheard(open_page):
    host, friend = two_friends(open_page)
    driver.rename(friend, "Bo")
    own = open_chat(friend)
    say(friend, "rude")
    expect(own).to_have_count(1)

    def deal_with_bo():
        open_chat(host)
        tap(host, "More")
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


def test_chat_never_covers_the_hand_and_keeps_a_draft_and_its_arrow_keys(open_page):
    host, friend = two_friends(open_page)
    tap(host, "Start")
    driver.play_together([host, friend], lambda page: page is host)
    open_chat(host)
    box = host.get_by_label("Your message")
    box.fill("bc")
    for key in "ArrowLeft", "ArrowLeft", "a":
        host.keyboard.press(key)
    # A phone's keyboard would be over the hand, so the sheet repeats it.
    assert sorted(driver.cards(host, ".chat-turn")) == sorted(driver.cards(host))

    for width, height in (320, 568), (844, 390), (1024, 768):
        host.set_viewport_size({"width": width, "height": height})
        beside = width == 1024
        expect(host.locator("#chat")).to_have_attribute(
            "data-shape", "column" if beside else "sheet"
        )
        chat = host.locator("#chat").bounding_box()
        for card in host.locator(".hand [data-face]").all():
            at = card.bounding_box()
            if beside:
                assert at["x"] + at["width"] <= chat["x"]
            else:
                assert at["y"] >= chat["y"] + chat["height"], (width, height)

    tap(host, "Close chat")
    open_chat(host)
    expect(box).to_have_value("abc")


def test_a_second_tap_on_close_does_not_land_on_the_chair_beneath(open_page):
    host = open_page()
    driver.host_table(host)
    open_chat(host)
    host.evaluate(
        """() => {
          const chair = document.querySelector(".chair[data-side=north]");
          const tap = { bubbles: true, detail: 1, clientY: chair.getBoundingClientRect().y };
          document.querySelector(".chat-close").click();
          chair.dispatchEvent(new MouseEvent("click", tap));
        }"""
    )
    expect(host.get_by_label("Your message")).to_be_hidden()
    expect(host.get_by_role("dialog")).to_have_count(0)


def test_the_hosts_call_link_reaches_only_those_seated_until_it_is_removed(open_page):
    host, friend = open_page("desktop"), open_page()
    driver.set_up(friend).goto(driver.host_table(host))
    field, link = host.get_by_label("Paste the link"), friend.get_by_role("link", name="Join")

    def save(url):
        field.fill(url)
        tap(host, "Save")

    tap(host, "Call link")
    save("http://zoom.us/j/1")
    expect(field).to_have_accessible_description(re.compile("begins with https://"))
    expect(field).to_have_value("http://zoom.us/j/1")
    save("zoom.us/j/1")
    expect(field).to_be_hidden()
    expect(friend.get_by_text("Tap an open seat").last).to_be_visible()
    expect(link).to_have_count(0)
    driver.sit(friend, "north")
    expect(link).to_have_text("Join Zoom call")
    expect(link).to_have_attribute("href", "https://zoom.us/j/1")
    expect(link).to_have_attribute("rel", "noopener noreferrer")

    tap(host, "Start")
    expect(friend.locator(".board")).to_be_visible()
    tap(host, "Change the call link")
    save("https://calls.example/euchre")
    tap(friend, "Chat, 1 new")
    expect(link).to_have_text("Join calls.example call")
    tap(host, "Change the call link")
    tap(host, "Remove")
    expect(link).to_have_count(0)
    expect(field).to_be_hidden()
