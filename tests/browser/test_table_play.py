import re

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import CARD_CHOICES, CHOICES


def test_a_whole_match_is_played_and_play_again_outlasts_a_dropped_connection(open_page, axe):
    page = open_page()
    line = driver.Line(page)
    driver.hurry_to_the_end(driver.play_now(page))

    us, them = driver.score(page)
    assert max(us, them) >= 10 > min(us, them)
    expect(page.locator(".result h2")).to_contain_text("You win!" if us > them else "They win")
    expect(page.get_by_role("link", name="Home")).to_be_visible()
    assert driver.layout_faults(page) == []
    axe(page)

    code = page.url.split("/")[-2]
    for name in ("Review", "Score sheet", "Check the deals"):
        link = page.get_by_role("link", name=name)
        expect(link).to_have_attribute("href", re.compile(f"[?&]table={code}$"))

    page.reload()
    driver.await_choice(page)
    line.dead = True
    page.get_by_role("button", name="Play again").tap()
    expect(page.locator(".standing")).to_have_text("Asking for another match…")
    line.dead = False
    line.socket.close()
    expect(page.locator(".result.final")).to_have_count(0)
    assert sum(driver.score(page)) <= 4


def test_a_hand_is_played_by_keyboard_alone(open_page):
    page = driver.play_now(open_page())
    # A partner who goes alone leaves nothing to play, so go on to a hand that has a card in it.
    played = False
    while True:
        # A hand's result needs no key.
        page.wait_for_selector(f".bidding, {CARD_CHOICES}")
        assert not driver.shows(page, ".bidding :focus")
        if played and driver.shows(page, ".bidding"):
            break
        played = played or driver.shows(page, CARD_CHOICES)
        for _ in range(15):
            if driver.shows(page, f"{CHOICES}:focus"):
                break
            page.keyboard.press("ArrowRight")
        driver.settle(page)
        expect(page.locator(f"{CHOICES}:focus")).to_have_count(1)
        page.keyboard.press("Enter")

    assert sum(driver.score(page)) > 0
    page.keyboard.press("ArrowRight")
    expect(page.locator(".bidding :focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator(":focus")).to_have_count(0)
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"takes? the trick.*points? for"))


def test_a_greyed_card_says_why_it_cannot_be_played(open_page):
    page = driver.play_now(open_page())
    driver.play_until(page, "[data-greyed]")
    held = driver.cards(page)

    driver.press(page, page.locator("[data-greyed]").first, force=True)

    expect(page.locator(".prompt")).to_contain_text("You must follow")
    assert driver.cards(page) == held


def test_a_hint_shows_a_card_and_space_plays_it(open_page):
    page = driver.play_now(open_page())
    driver.play_until(page, f"[data-phase=play] {CARD_CHOICES}")
    held = driver.cards(page)

    page.get_by_role("button", name="Hint").tap()
    # The first hint of a server's life waits for the solver to compile.
    card = page.locator("[data-hinted]").get_attribute("data-card", timeout=120_000)
    assert driver.cards(page) == held

    driver.settle(page)
    page.keyboard.press("Space")
    expect(page.locator(f".hand [data-card='{card}']")).to_have_count(0)


def test_settings_are_remembered_and_a_card_to_confirm_takes_two_taps(open_page):
    page = driver.play_now(open_page())
    driver.play_until(page, CARD_CHOICES)
    page.get_by_role("button", name="Settings").tap()
    page.get_by_role("switch", name="Confirm before playing").check()
    page.get_by_role("group", name="Felt").get_by_role("radio", name="Slate").check()
    page.get_by_role("group", name="Card back").get_by_role("radio", name="Blue").check()
    page.reload()
    driver.await_choice(page)
    expect(page.locator("html[data-felt=slate][data-back=blue]")).to_have_count(1)
    held = driver.cards(page)

    card = page.locator(CARD_CHOICES).first.get_attribute("data-card")
    driver.press(page, page.locator(CARD_CHOICES).first)
    expect(page.locator(".prompt")).to_contain_text("again")
    assert driver.cards(page) == held
    driver.press(page, page.locator(CARD_CHOICES).first)
    assert card not in driver.cards(page)


def test_the_last_trick_and_all_four_hands_can_be_seen(open_page):
    page = driver.play_now(open_page())
    driver.play_until(page, "[data-phase=play] .tool:enabled:has-text('Last trick')")
    page.get_by_role("button", name="Last trick").tap()
    assert len(driver.cards(page, "dialog")) in (3, 4)
    page.get_by_role("button", name="Close").tap()

    driver.play_until(page, ".result")
    page.get_by_role("button", name="Last hand").tap()
    assert len(set(driver.cards(page, ".all-hands"))) == 24


def test_cards_fly_to_the_trick_and_leave_nothing_behind(open_page):
    page = driver.play_now(open_page(), speed="fast", sound=True)
    driver.play_until(page, f"[data-phase=play] {CARD_CHOICES}")
    flights = page.locator(CARD_CHOICES).first.evaluate(
        """card => {
          card.click();
          const played = document.querySelector(".trick [data-side=south] [data-face]");
          return played.getAnimations().length;
        }"""
    )
    assert flights == 1
    driver.await_choice(page)
    expect(page.locator(".in-flight > *")).to_have_count(0)


def test_leaving_gives_up_the_seat_and_goes_home(open_page):
    page = driver.play_now(open_page())
    page.get_by_role("button", name="Settings").tap()
    rules = page.get_by_role("link", name="How to play")
    expect(rules).to_have_attribute("href", f"/how-to-play/?table={page.url.split('/')[-2]}")
    page.get_by_role("button", name="Leave").tap()
    expect(page.get_by_role("dialog")).to_contain_text("the match ends unfinished")
    page.get_by_role("button", name="Leave").tap()

    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    expect(page.get_by_text("Return to your game")).to_have_count(0)
